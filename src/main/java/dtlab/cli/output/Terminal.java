package dtlab.cli.output;

import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.platform.StandardStream;
import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a command's words go: the result to standard output, and all else to standard error. */
public final class Terminal {
    private final ClosedPipeFilter filter;
    private final Writer out;
    private final PrintStream err;
    private final OutputStream errBytes;
    private @Nullable Lang chosen;

    public Terminal(OutputStream out, OutputStream err) {
        filter = new ClosedPipeFilter(out);
        this.out = new BufferedWriter(new OutputStreamWriter(filter, StandardCharsets.UTF_8), 1 << 14);
        errBytes = err;
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    /** A reader such as {@code head} has seen enough. Java tells this only by the system's words for it. */
    public static boolean isClosedPipe(IOException failure) {
        String words = String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT);
        return words.contains("pipe") || words.contains("管道");
    }

    /** For a command whose exit status is a verdict: it goes on to the end even if nobody reads its output. */
    public void ignoreClosedPipe() {
        filter.ignoring = true;
    }

    public void choose(Lang lang) {
        chosen = lang;
    }

    /** The language that the command line asks for, if it does. */
    public @Nullable Lang chosen() {
        return chosen;
    }

    public Lang lang() {
        return chosen == null ? Lang.ofSystem() : chosen;
    }

    public Writer out() {
        return out;
    }

    public void println(Text line) throws IOException {
        out.append(line.in(lang())).append('\n');
    }

    /** Prints bytes that must not be taken for UTF-8. */
    public void write(byte[] bytes) throws IOException {
        out.flush();
        filter.write(bytes, 0, bytes.length);
    }

    public void report(Text problem) {
        err.print(Names.oneLine(problem.in(lang())) + "\n");
    }

    /** Rewrites the current line of standard error if it is a terminal, and says whether it is. */
    boolean overwrite(String words) {
        boolean watched = errBytes instanceof StandardStream stream && stream.isTerminal();
        if (watched) {
            err.print(words + "\r");
        }
        return watched;
    }

    public void warn(Text problem) {
        report(Message.of("cli.warning", problem));
    }

    private static final class ClosedPipeFilter extends FilterOutputStream {
        boolean ignoring;

        ClosedPipeFilter(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                if (!ignoring || !isClosedPipe(e)) {
                    throw e;
                }
            }
        }
    }
}
