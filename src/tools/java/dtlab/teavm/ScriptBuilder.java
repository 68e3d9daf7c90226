package dtlab.teavm;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Builds the script that every web page carries. Maven runs it once the classes are compiled. */
public final class ScriptBuilder {
    /** All that the script is made from, apart from libraries. Words, styles and lessons are added to each page. */
    private static final List<Path> SOURCES = Stream.of(
                    "src/main/java/dtlab/core",
                    "src/main/java/dtlab/web",
                    "src/tools/java/dtlab/teavm",
                    "src/tools/java/org/teavm")
            .map(Path::of)
            .toList();

    private ScriptBuilder() {}

    /** Takes a folder to keep the last script in, and the folder of classes that it goes into. */
    public static void main(String[] args) throws IOException {
        List<File> classPath = TeaVmBuild.ownClassPath();
        Path kept = Path.of(args[0], "dtlab.js.gz");
        Path keptHash = Path.of(args[0], "sources.sha256");
        String hash = hashOf(SOURCES, classPath);
        if (!Files.exists(kept)
                || !Files.exists(keptHash)
                || !Files.readString(keptHash).equals(hash)) {
            System.out.println("Compiling the web pages' script. This takes a minute or two, once.");
            Files.deleteIfExists(keptHash);
            build(classPath, true, kept);
            Files.writeString(keptHash, hash);
        }
        Path folder = Files.createDirectories(Path.of(args[1], "dtlab", "page"));
        Files.copy(kept, folder.resolve(kept.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }

    /** Of every file in some folders, and of the jars' names, which hold their versions. */
    static String hashOf(List<Path> folders, List<File> classPath) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        for (Path folder : folders) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
                    digest.update((folder.relativize(file) + "\n").getBytes(StandardCharsets.UTF_8));
                    digest.update(Files.readAllBytes(file));
                }
            }
        }
        // Some profiles add Monocle, which is no part of the script.
        classPath.stream()
                .map(File::getName)
                .filter(name -> name.endsWith(".jar") && !name.contains("monocle"))
                .sorted()
                .forEach(name -> digest.update(name.getBytes(StandardCharsets.UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Fails with TeaVM's errors, one to a line. */
    public static void build(List<File> classPath, boolean minified, Path gzipped) throws IOException {
        TeaVmBuild build = TeaVmBuild.of(ScriptEntry.class.getName(), classPath, minified);
        if (!build.errors().isEmpty()) {
            throw new IllegalStateException(
                    "This does not compile to JavaScript:\n" + String.join("\n", build.errors()));
        }
        Set<String> unknown = ScriptLibraries.unknownIn(build.classes());
        if (!unknown.isEmpty()) {
            throw new IllegalStateException(
                    "Add a notice to licences.txt, and then to ScriptLibraries, for " + unknown);
        }
        Files.createDirectories(gzipped.getParent());
        try (OutputStream file = Files.newOutputStream(gzipped);
                OutputStream out = new GZIPOutputStream(file) {
                    {
                        def.setLevel(Deflater.BEST_COMPRESSION);
                    }
                }) {
            out.write(build.script().getBytes(StandardCharsets.UTF_8));
        }
    }
}
