package dtlab.io.platform;

import dtlab.io.OperatingSystem;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or error, for UTF-8. {@code System.out} would hide a failed write, and encode by the locale. A
 * Windows console would read the bytes in its own code page, so it is given characters.
 */
public final class StandardStream extends OutputStream {
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private final FileDescriptor descriptor;
    private @Nullable Boolean terminal;
    private @Nullable OutputStream target;

    private StandardStream(FileDescriptor descriptor) {
        this.descriptor = descriptor;
    }

    public static StandardStream out() {
        return new StandardStream(FileDescriptor.out);
    }

    public static StandardStream err() {
        return new StandardStream(FileDescriptor.err);
    }

    /**
     * False if this stream goes to a file or a pipe. {@code System.console()} cannot say: it ignores standard error, and
     * on Java 22 to 24 it is there even with no terminal at all.
     */
    public boolean isTerminal() {
        if (terminal == null) {
            terminal = OperatingSystem.WINDOWS ? Kernel32.isConsole(windowsNumber()) : isDevice();
        }
        return terminal;
    }

    private boolean isDevice() {
        try {
            Path stream = Path.of(descriptor == FileDescriptor.out ? "/dev/fd/1" : "/dev/fd/2");
            return Files.getAttribute(stream, "unix:mode") instanceof Integer mode
                    && (mode & FILE_TYPE_BITS) == CHARACTER_DEVICE;
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    private int windowsNumber() {
        return descriptor == FileDescriptor.out ? Kernel32.STANDARD_OUTPUT : Kernel32.STANDARD_ERROR;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        // Chosen at the first write, so that opening the window loads no native library for it.
        if (target == null) {
            target = OperatingSystem.WINDOWS && isTerminal()
                    ? new DecodingStream(text -> Kernel32.writeConsole(windowsNumber(), text))
                    : new FileOutputStream(descriptor);
        }
        target.write(bytes, offset, length);
    }
}
