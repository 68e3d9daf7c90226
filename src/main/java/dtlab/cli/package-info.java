/** The command line: one class for each command. Start at {@link Main}; {@link RootCommand} lists the commands. */
@NullMarked
package dtlab.cli;

import org.jspecify.annotations.NullMarked;
