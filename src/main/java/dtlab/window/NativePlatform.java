package dtlab.window;

import dtlab.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The systems that JavaFX's native code comes for. A jar opens the window on one of them, and runs commands on all. */
public enum NativePlatform {
    WINDOWS("windows", "glass.dll"),
    MACOS_INTEL("macos-intel", "libglass.dylib"),
    MACOS_APPLE("macos-apple-silicon", "libglass.dylib"),
    LINUX("linux", "libglass.so");

    private static final int HEADER_BYTES = 20;
    private static final int MACH_O_CPU_AT = 4;
    private static final int MACH_O_X64 = 0x01000007;
    private static final int MACH_O_ARM64 = 0x0100000C;
    private static final int ELF_CPU_AT = 18;
    private static final int ELF_X64 = 62;

    private final String id;
    private final String windowLibrary;

    NativePlatform(String id, String windowLibrary) {
        this.id = id;
        this.windowLibrary = windowLibrary;
    }

    public String jarName() {
        return "dtlab-" + id + ".jar";
    }

    /** From Java's {@code os.name} and {@code os.arch}, since the processor that counts is the one Java was built for. */
    public static Optional<NativePlatform> of(String system, String processor) {
        String name = system.toLowerCase(Locale.ROOT);
        boolean x64 = processor.equals("amd64") || processor.equals("x86_64");
        if (name.startsWith("mac")) {
            return Optional.of(x64 ? MACOS_INTEL : MACOS_APPLE);
        }
        if (x64 && name.startsWith("windows")) {
            return Optional.of(WINDOWS);
        }
        return x64 && name.equals("linux") ? Optional.of(LINUX) : Optional.empty();
    }

    /** Whether this machine's window library is among some files, which are opened by name and null if absent. */
    public boolean isServedBy(Function<String, @Nullable InputStream> files) {
        try (InputStream in = files.apply(windowLibrary)) {
            if (in == null) {
                return false;
            }
            // One system's libraries have the same names for every processor, so only the header tells them apart.
            ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(HEADER_BYTES), HEADER_BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN);
            return switch (this) {
                case WINDOWS -> true;
                case MACOS_INTEL -> header.getInt(MACH_O_CPU_AT) == MACH_O_X64;
                case MACOS_APPLE -> header.getInt(MACH_O_CPU_AT) == MACH_O_ARM64;
                case LINUX -> header.getShort(ELF_CPU_AT) == ELF_X64;
            };
        } catch (IOException e) {
            return false;
        }
    }

    /** What to tell the user if the files are for another machine. Files of an unknown kind are left to JavaFX. */
    static Optional<Message> mismatch(String system, String processor, Function<String, @Nullable InputStream> files) {
        Optional<NativePlatform> here = of(system, processor);
        if (here.isPresent() && here.get().isServedBy(files)) {
            return Optional.empty();
        }
        return Arrays.stream(values())
                .filter(machine -> machine.isServedBy(files))
                .findFirst()
                .map(built -> here.isPresent()
                        ? Message.of(
                                "ui.error.otherJar",
                                built.words(),
                                here.get().words(),
                                here.get().jarName())
                        : Message.of("ui.error.noJar", built.words(), system + " " + processor));
    }

    private Message words() {
        return Message.of(
                switch (this) {
                    case WINDOWS -> "ui.machine.windows";
                    case MACOS_INTEL -> "ui.machine.intel";
                    case MACOS_APPLE -> "ui.machine.apple";
                    case LINUX -> "ui.machine.linux";
                });
    }
}
