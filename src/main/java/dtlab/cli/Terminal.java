package dtlab.cli;

import dtlab.text.Lang;
import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Where a command's words go: the result to standard output, and all else to standard error. */
final class Terminal {
    private final Writer out;
    private final PrintStream err;
    private @Nullable Lang chosen;

    Terminal(OutputStream out, OutputStream err) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 14);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    void choose(Lang lang) {
        chosen = lang;
    }

    /** The language that the command line asks for, if it does. */
    @Nullable
    Lang chosen() {
        return chosen;
    }

    Lang lang() {
        return chosen == null ? Lang.ofSystem() : chosen;
    }

    Writer out() {
        return out;
    }

    void println(Text line) throws IOException {
        out.append(line.in(lang())).append('\n');
    }

    void report(Text problem) {
        err.print(Names.oneLine(problem.in(lang())) + "\n");
    }

    /** Rewrites the current line of standard error if it is a terminal, and says whether it is. */
    @SuppressWarnings("SystemConsoleNull") // isTerminal() needs Java 22
    boolean overwrite(String words) {
        if (System.console() != null) {
            err.print(words + "\r");
        }
        return System.console() != null;
    }

    void warn(Text problem) {
        report(Message.of("cli.warning", problem));
    }
}
