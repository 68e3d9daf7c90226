package dtlab.core.script.language;

import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** A language of engine scripts. To add one, implement this and add a line to {@code ScriptCatalog.LANGUAGES}. */
public interface SourceLanguage {
    /** The name in files and in JSON, such as {@code csharp}. */
    String name();

    /** The language whose engines it shares, as TypeScript does JavaScript's. */
    default String family() {
        return name();
    }

    /** As people write it: {@code C#}. */
    String title();

    /** Without the dot, the usual one first. */
    List<String> extensions();

    /** How many signs a text shows of being in this language and no other. */
    int signs(String source);

    Tokenizer tokenizer(String source);

    /** For highlighting. */
    Set<String> keywords();

    /** Fails with an {@link InputError} that names the line. */
    Stmt.Block parse(String source);

    Semantics semantics();

    /** Whether other files can use a name from a file's top level without importing it. */
    default boolean isShared(String source, Stmt.Block tree, String name) {
        return true;
    }

    /** Code for a power. The base and the exponent are whole expressions, without brackets around them. */
    String power(String base, String exponent);

    /** What follows a number that has a point: C#'s {@code f}. */
    default String floatSuffix() {
        return "";
    }

    /** How many of some fragments a text has. */
    static int count(String source, String... fragments) {
        int count = 0;
        for (String fragment : fragments) {
            count += source.contains(fragment) ? 1 : 0;
        }
        return count;
    }
}
