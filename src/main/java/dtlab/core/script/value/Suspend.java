package dtlab.core.script.value;

/**
 * What a built-in function returns to pause the {@link Coroutine} that called it, whose {@code resume} then gives this value.
 * Where nothing can pause, as in a callback of a built-in function, it is the call's result.
 */
public record Suspend(Object value) {}
