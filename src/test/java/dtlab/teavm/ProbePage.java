package dtlab.teavm;

import dtlab.core.text.Resources;
import dtlab.web.Browser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A page with the built script, in which {@code probe(kind, name, text)} promises the {@link Probe}'s answer. */
final class ProbePage {
    private ProbePage() {}

    static Browser open(Path folder) throws IOException {
        try (InputStream script = new GZIPInputStream(Resources.open("page/dtlab.js.gz"))) {
            Files.copy(script, folder.resolve("dtlab.js"));
        }
        Path page = Files.writeString(
                folder.resolve("probe.html"), "<!DOCTYPE html><meta charset=utf-8><script src=dtlab.js></script>");
        var files = new HashMap<String, String>();
        for (String part : new String[] {"text", "examples"}) {
            addTexts(Path.of("src/main/resources/dtlab", part), files);
        }
        addTexts(Path.of("lessons"), files);
        Browser browser = Browser.fresh().visit(page.toUri().toString());
        browser.script("""
                window.dtlabPage = {data: {kind: 'probe'}, files: arguments[0]};
                main([]);
                window.probe = (kind, name, text) => new Promise(reply => dtlabProbe(kind, name, text, reply));
                """, files);
        return browser;
    }

    private static void addTexts(Path folder, Map<String, String> files) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(path -> path.toString().matches(".*\\.(properties|yaml|md|txt)"))
                    .toList()) {
                String path = folder.getFileName() + "/" + folder.relativize(file);
                files.put(path.replace('\\', '/'), Files.readString(file));
            }
        }
    }
}
