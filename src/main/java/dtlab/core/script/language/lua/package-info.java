/** Lua 5.1 with {@code goto}, as LuaJIT has it: the parser, tables and the standard library. Start at {@link Lua}. */
@NullMarked
package dtlab.core.script.language.lua;

import org.jspecify.annotations.NullMarked;
