package dtlab.export.page;

import dtlab.core.text.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The bundled files that every page holds. */
final class PageParts {
    /** A later stylesheet overrides an earlier one. Any other comes after these. */
    private static final List<String> CASCADE = List.of("base.css", "lab.css", "editor.css", "course.css");

    /** Comments, and the spaces beside punctuation. No string in the stylesheets holds either. */
    private static final Pattern NEEDLESS = Pattern.compile("(?s)/\\*.*?\\*/\\s*|(?<=[{};:,])\\s+|\\s+(?=[{}])");

    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private PageParts() {}

    static String version() {
        return Resources.text("version.txt").strip();
    }

    /** A PNG in base64. */
    static String icon() {
        return Base64.getEncoder()
                .encodeToString(Resources.bytes("window/icon-32.png").orElseThrow());
    }

    /** The words that a script can say, in both languages, by their paths. */
    static Map<String, String> bundles(PageScript script) {
        return filesBeside("text/ui_en.properties")
                .filter(name -> script.namesBundle(name.substring(0, name.indexOf('_'))))
                .map(name -> "text/" + name)
                .collect(Collectors.toMap(path -> path, Resources::text));
    }

    /** In ASCII, and as short as is easy. */
    static String styles() {
        String css = filesBeside("page/loader.js")
                .filter(name -> name.endsWith(".css"))
                .sorted(Comparator.comparing(name -> CASCADE.contains(name) ? CASCADE.indexOf(name) : CASCADE.size()))
                .map(name -> Resources.text("page/" + name))
                .collect(Collectors.joining());
        return NOT_ASCII
                .matcher(NEEDLESS.matcher(css).replaceAll(""))
                .replaceAll(found -> "\\\\" + Integer.toHexString(found.group().codePointAt(0)) + " ");
    }

    static String licences() {
        return Stream.of("page/licences.txt", "fonts/NotoSansSC-OFL.txt", "fonts/JetBrainsMono-OFL.txt")
                .map(Resources::text)
                .collect(Collectors.joining("\n\n"));
    }

    /** The names in the folder of a bundled file, in order. That folder is in a jar, on disk or in the app's runtime. */
    private static Stream<String> filesBeside(String path) {
        String address = Objects.requireNonNull(Resources.class.getResource("/dtlab/" + path))
                .toString();
        try {
            if (address.startsWith("jar:")) {
                String folder = "dtlab/" + path.substring(0, path.lastIndexOf('/') + 1);
                Path jar = Path.of(URI.create(address.substring("jar:".length(), address.lastIndexOf("!/"))));
                try (var zip = new ZipFile(jar.toFile())) {
                    return zip.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.startsWith(folder) && !name.endsWith("/"))
                            .map(name -> name.substring(folder.length()))
                            .sorted()
                            .toList()
                            .stream();
                }
            }
            try (Stream<Path> files = Files.list(Path.of(URI.create(address)).resolveSibling("."))) {
                return files.map(file -> String.valueOf(file.getFileName())).sorted().toList().stream();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
