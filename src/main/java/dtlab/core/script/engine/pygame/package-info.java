/** A small model of pygame. Start at {@link PygameModel}; {@link ProgramLoop} runs a program that holds its own loop. */
@NullMarked
package dtlab.core.script.engine.pygame;

import org.jspecify.annotations.NullMarked;
