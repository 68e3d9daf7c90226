package dtlab.teavm;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Builds the script that every web page carries. */
public final class ScriptBuilder {
    private ScriptBuilder() {}

    /** Fails with TeaVM's errors, one to a line. */
    public static void build(List<File> classPath, boolean minified, Path gzipped) throws IOException {
        TeaVmBuild build = TeaVmBuild.of(ScriptEntry.class.getName(), classPath, minified);
        if (!build.errors().isEmpty()) {
            throw new IllegalStateException(
                    "This does not compile to JavaScript:\n" + String.join("\n", build.errors()));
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
