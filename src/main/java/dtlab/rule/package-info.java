/**
 * The update language: parse, print and run. A rule has no loops and calls only {@link Builtin} functions, so it always
 * ends and can reach nothing outside its own numbers. Start at {@link Rule} and {@link Program}.
 */
@NullMarked
package dtlab.rule;

import org.jspecify.annotations.NullMarked;
