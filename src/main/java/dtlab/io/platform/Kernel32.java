package dtlab.io.platform;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.util.Optional;

/** The few calls to Windows for which Java has nothing. Where they cannot be made, each finds nothing. */
final class Kernel32 {
    static final int STANDARD_OUTPUT = -11;
    static final int STANDARD_ERROR = -12;

    private Kernel32() {}

    /** This process's command line, as it was typed. */
    static Optional<String> commandLine() {
        try {
            return Optional.ofNullable(function("GetCommandLineW").invokePointer(new Object[0]))
                    .map(line -> line.getWideString(0));
        } catch (LinkageError unavailable) {
            return Optional.empty();
        }
    }

    /** Whether a standard stream leads to a console, and not to a file or a pipe. */
    static boolean isConsole(int stream) {
        try {
            return function("GetConsoleMode").invokeInt(new Object[] {handle(stream), new IntByReference()}) != 0;
        } catch (LinkageError unavailable) {
            return false;
        }
    }

    /** Writes on the console of a standard stream, whatever its code page. */
    static void writeConsole(int stream, String text) throws IOException {
        var written = new IntByReference();
        for (int at = 0; at < text.length(); at += written.getValue()) {
            char[] rest = text.substring(at).toCharArray();
            Object[] arguments = {handle(stream), rest, rest.length, written, null};
            if (function("WriteConsoleW").invokeInt(arguments) == 0 || written.getValue() == 0) {
                throw new IOException();
            }
        }
    }

    private static Pointer handle(int stream) {
        return function("GetStdHandle").invokePointer(new Object[] {stream});
    }

    private static Function function(String name) {
        return Function.getFunction("kernel32", name);
    }
}
