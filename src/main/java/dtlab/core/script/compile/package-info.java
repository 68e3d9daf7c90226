/** Turns a syntax tree into instructions for a stack machine. Instructions, unlike a walk of the tree, can pause anywhere without a thread, which coroutines and programs with their own loop need. Start at {@link CompiledScript}. */
@NullMarked
package dtlab.core.script.compile;

import org.jspecify.annotations.NullMarked;
