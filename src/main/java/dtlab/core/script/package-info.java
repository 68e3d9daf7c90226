/** The syntax tree of a user's code, and its interpreter. A program has no loops and calls only {@link Builtin} functions, so it always ends and can reach nothing outside its own numbers. Start at {@link Program}. */
@NullMarked
package dtlab.core.script;

import org.jspecify.annotations.NullMarked;
