package dtlab.dist;

import dtlab.window.NativePlatform;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Builds a jar for each system in target/dist: a copy of target/dtlab.jar with that system's JavaFX swapped in. */
public final class Jars {
    private Jars() {}

    public static void main(String[] args) throws IOException {
        Path out = BuildCommands.emptyFolder(Path.of("target", "dist"));
        List<Path> own = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(path -> path.getFileName().toString().matches("javafx-.*\\.jar"))
                .toList();
        for (NativePlatform machine : NativePlatform.values()) {
            List<Path> theirs = List.of("base", "graphics", "controls").stream()
                    .map(part -> Path.of("target", "javafx", "javafx-" + part + "-" + classifier(machine) + ".jar"))
                    .toList();
            Path jar = out.resolve(machine.jarName());
            swap(App.JAR, own, theirs, jar);
            check(jar, machine);
            System.out.println("Built " + jar);
        }
    }

    private static String classifier(NativePlatform machine) {
        return switch (machine) {
            case WINDOWS -> "win";
            case MACOS_INTEL -> "mac";
            case MACOS_APPLE -> "mac-aarch64";
            case LINUX -> "linux";
        };
    }

    /** Copies a jar without the files of some libraries, and with those of others. */
    static void swap(Path jar, List<Path> removed, List<Path> added, Path result) throws IOException {
        Set<String> gone = new HashSet<>();
        for (Path library : removed) {
            try (var zip = new ZipFile(library.toFile())) {
                zip.stream().map(ZipEntry::getName).filter(Jars::isContent).forEach(gone::add);
            }
        }
        try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(result)))) {
            copy(jar, name -> !gone.contains(name), out);
            for (Path library : added) {
                copy(library, Jars::isContent, out);
            }
        }
    }

    /** False for a library's files that the shade plugin leaves out too. */
    private static boolean isContent(String name) {
        return !name.matches("META-INF/.*|module-info\\.class|javafx-swt\\.jar");
    }

    private static void copy(Path jar, Predicate<String> wanted, ZipOutputStream out) throws IOException {
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    var twin = new ZipEntry(entry.getName());
                    twin.setTime(entry.getTime());
                    out.putNextEntry(twin);
                    try (InputStream in = zip.getInputStream(entry)) {
                        in.transferTo(out);
                    }
                }
            }
        }
    }

    /** Fails unless the jar has this machine's native libraries and window classes, and no other's. */
    static void check(Path jar, NativePlatform machine) throws IOException {
        List<String> expected = switch (machine) {
            case WINDOWS -> List.of("dll", "win");
            case MACOS_INTEL, MACOS_APPLE -> List.of("dylib", "mac");
            case LINUX -> List.of("gtk", "so");
        };
        try (var zip = new ZipFile(jar.toFile())) {
            Set<String> found = new TreeSet<>();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                // JavaFX's libraries are at the top. JNA's, for commands on Windows, are in every jar.
                if (name.matches("[^/]*\\.(dll|dylib|so)")) {
                    found.add(name.substring(name.lastIndexOf('.') + 1));
                } else if (name.matches("com/sun/glass/ui/(win|mac|gtk|monocle)/.*\\.class")) {
                    found.add(Path.of(name).getName(4).toString());
                }
            }
            if (!new ArrayList<>(found).equals(expected)) {
                throw new IOException(jar + " holds " + found + "; expected " + expected);
            }
            if (!machine.isServedBy(name -> open(zip, name))) {
                throw new IOException(jar + " is for another processor");
            }
        }
    }

    private static InputStream open(ZipFile zip, String name) {
        try {
            ZipEntry entry = zip.getEntry(name);
            return entry == null ? null : zip.getInputStream(entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
