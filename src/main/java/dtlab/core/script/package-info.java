/**
 * The syntax tree of a user's code, and its interpreter. A front end, such as the one in {@code rule}, turns text into a
 * {@link Script}; nothing here depends on one. A script has no loops and calls only {@link Builtin} functions, so it
 * always ends and can reach nothing outside its own numbers. Start at {@link Script}, then {@link Program}.
 */
@NullMarked
package dtlab.core.script;

import org.jspecify.annotations.NullMarked;
