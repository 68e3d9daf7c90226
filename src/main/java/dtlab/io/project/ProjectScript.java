package dtlab.io.project;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.text.InputError;
import dtlab.io.FileNames;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script that others in its project may use. It is parsed when one first does, and then serves all threads. */
final class ProjectScript {
    final Path path;
    final ProjectRoot root;
    final SourceLanguage language;
    final String source;

    /** The path with forward slashes and without the extension. */
    final String module;

    private boolean isParsed;
    private @Nullable CompiledScript compiled;

    ProjectScript(Path path, ProjectRoot root, SourceLanguage language, String source) {
        this.path = path;
        this.root = root;
        this.language = language;
        this.source = source;
        String whole = slashed(path);
        module = whole.substring(0, whole.lastIndexOf('.'));
    }

    static String slashed(Path path) {
        return FileNames.show(path.toAbsolutePath().normalize())
                .replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Empty if it has a syntax error, which its own check reports. */
    synchronized Optional<CompiledScript> compiled() {
        if (!isParsed) {
            isParsed = true;
            try {
                compiled = new CompiledScript(language.parse(source), language.semantics(), false);
            } catch (InputError e) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(compiled);
    }
}
