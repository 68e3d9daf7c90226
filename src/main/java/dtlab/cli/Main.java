package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.OperatingSystem;
import dtlab.io.platform.Desktop;
import dtlab.io.platform.StandardStream;
import dtlab.io.platform.WindowsArguments;
import dtlab.io.platform.WindowsLibraryFolder;
import dtlab.window.Launcher;
import dtlab.window.model.LaunchOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The entry point. Whatever goes wrong leaves here as one line on standard error and an exit status. */
public final class Main {
    static final int DONE = 0;
    static final int BAD_INPUT = 2;
    static final int FAULT = 3;

    private Main() {}

    public static void main(String[] args) {
        if (OperatingSystem.WINDOWS) {
            WindowsLibraryFolder.choose();
        }
        int status;
        try {
            status = run(typed(args), StandardStream.out(), StandardStream.err());
        } catch (InputError unreadable) {
            new Terminal(StandardStream.out(), StandardStream.err()).report(unreadable);
            status = BAD_INPUT;
        }
        if (status != DONE) {
            System.exit(status);
        }
    }

    /** The arguments, with the characters that Java lost on the way. */
    private static String[] typed(String[] args) {
        return OperatingSystem.WINDOWS ? WindowsArguments.restored(args, Main.class) : FileNames.restored(args);
    }

    /** Runs one command line, writing UTF-8, and returns the exit status. */
    public static int run(String[] args, OutputStream out, OutputStream err) {
        Desktop.install();
        var terminal = new Terminal(out, err);
        try {
            if (args.length == 0) {
                // Loading the option parser would only delay the window.
                Launcher.open(LaunchOptions.plain(null, null));
                return DONE;
            }
            int status = RootCommand.execute(List.of(args), terminal);
            terminal.out().flush();
            return status;
        } catch (InputError e) {
            terminal.report(e);
            return BAD_INPUT;
        } catch (IOException e) {
            return outputFailed(e, terminal);
        } catch (UncheckedIOException e) {
            return outputFailed(Objects.requireNonNull(e.getCause()), terminal);
        } catch (OutOfMemoryError e) {
            terminal.report(Message.of("cli.error.memory", Runtime.getRuntime().maxMemory() >> 20));
            return BAD_INPUT;
        } catch (RuntimeException | StackOverflowError e) {
            if (Boolean.getBoolean("dtlab.trace")) {
                throw e;
            }
            terminal.report(Message.of("cli.error.fault", Names.oneLine(e.toString())));
            return FAULT;
        }
    }

    private static int outputFailed(IOException failure, Terminal terminal) {
        if (Terminal.isClosedPipe(failure)) {
            return DONE;
        }
        terminal.report(Message.of("cli.error.output", FileErrors.cause(failure)));
        return BAD_INPUT;
    }
}
