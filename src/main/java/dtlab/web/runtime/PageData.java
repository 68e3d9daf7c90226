package dtlab.web.runtime;

import dtlab.core.text.Resources;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The settings and files that a page carries. Its loader leaves them in {@code window.dtlabPage}. */
public final class PageData {
    private PageData() {}

    /** Lets the core read the page's files. Call it before anything else. */
    public static void install() {
        Resources.readTextsFrom(PageData::file);
    }

    /** A setting of the page, or "" if it has none. */
    public static String text(String key) {
        return Optional.ofNullable(entry("data", key)).orElse("");
    }

    public static Optional<String> file(String path) {
        return Optional.ofNullable(entry("files", path));
    }

    /** The whole paths that start with a prefix, sorted. */
    public static List<String> files(String prefix) {
        return Arrays.stream(paths())
                .filter(path -> path.startsWith(prefix))
                .sorted()
                .toList();
    }

    @JSBody(
            params = {"table", "key"},
            script = "var value = window.dtlabPage[table][key]; return typeof value === 'string' ? value : null;")
    private static native @Nullable String entry(String table, String key);

    @JSBody(script = "return Object.keys(window.dtlabPage.files);")
    private static native String[] paths();
}
