package dtlab.dist;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Turns the jar into one open module, so that jlink can put it inside the runtime. A class archive made for a jar is
 * refused once the jar has another path or date; one made for the runtime's own modules goes wherever they go.
 */
final class AppModule {
    static final String NAME = "dtlab";

    /** Java2D for exports, GB18030 for Chinese files, Unsafe for JavaFX. All number formats are our own. */
    static final List<String> REQUIRES =
            List.of("java.desktop", "java.logging", "java.xml", "jdk.charsets", "jdk.unsupported");

    private static final String SERVICES = "META-INF/services/";

    /** Services that a library looks up although the jar has no provider. */
    private static final List<String> UNPROVIDED =
            List.of("org.apache.commons.logging.LogFactory", "org.kordamp.ikonli.IkonResolver");

    private AppModule() {}

    /** Writes the module in a folder, and returns its jar. */
    static Path make(Path jar, Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("module-info.java"), descriptor(jar));
        BuildCommands.run(BuildCommands.jdk("javac", "--patch-module", NAME + "=" + jar, "-d", folder, source));
        Path module = Files.copy(jar, folder.resolve(NAME + ".jar"));
        BuildCommands.run(BuildCommands.jdk("jar", "--update", "--file", module, "-C", folder, "module-info.class"));
        return module;
    }

    static String descriptor(Path jar) throws IOException {
        var text = new StringBuilder("open module " + NAME + " {\n");
        REQUIRES.forEach(module -> text.append("requires ").append(module).append(";\n"));
        try (var zip = new ZipFile(jar.toFile())) {
            UNPROVIDED.stream()
                    .filter(service -> zip.getEntry(service.replace('.', '/') + ".class") != null)
                    .forEach(service -> text.append("uses ").append(service).append(";\n"));
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(SERVICES) && !entry.isDirectory()) {
                    String service = entry.getName().substring(SERVICES.length());
                    text.append("uses %s;\nprovides %s with %s;\n".formatted(service, service, providers(zip, entry)));
                }
            }
        }
        return text.append("}\n").toString();
    }

    private static String providers(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(line -> !line.isEmpty())
                    .collect(Collectors.joining(", "));
        }
    }
}
