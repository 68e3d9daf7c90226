/** The one interpreter of engine scripts, in every language. Start at {@link Interpreter}; {@link Fiber} carries out the instructions, and {@link Budget} stops a script that would not end. */
@NullMarked
package dtlab.core.script.vm;

import org.jspecify.annotations.NullMarked;
