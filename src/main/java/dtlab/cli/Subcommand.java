package dtlab.cli;

import dtlab.cli.output.Terminal;
import java.io.IOException;

/** A command. Its help is the message {@code cli.command.NAME}, and each option's is its {@code descriptionKey}. */
interface Subcommand {
    /** Does the work and returns the exit status. Bad input is thrown as an error. */
    int run(Terminal terminal) throws IOException;
}
