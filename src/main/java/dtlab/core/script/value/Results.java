package dtlab.core.script.value;

import java.util.List;

/** Several values that a Lua function returns. Where one is wanted, the first is taken. */
public record Results(List<Object> values) {}
