package dtlab.io.project;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.text.InputError;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script that others in its project may use. It is parsed when one first does, and then serves all threads. */
final class ProjectScript {
    /** With forward slashes; a zip counts as a folder. */
    final String path;

    final ProjectRoot root;
    final SourceLanguage language;
    final String source;

    /** The path without the extension. */
    final String module;

    private boolean isParsed;
    private @Nullable CompiledScript compiled;

    ProjectScript(String path, ProjectRoot root, SourceLanguage language, String source) {
        this.path = path;
        this.root = root;
        this.language = language;
        this.source = source;
        module = path.substring(0, path.lastIndexOf('.'));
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
