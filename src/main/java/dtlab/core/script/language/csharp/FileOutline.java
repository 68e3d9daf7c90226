package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.LexemeCursor;
import java.util.HashSet;
import java.util.Set;

/** What the parser must know of a whole file before it reads any of it, found by one pass over its tokens. */
final class FileOutline {
    private final Set<String> enums = new HashSet<>();
    private final Set<String> structs = new HashSet<>();
    private final Set<String> plainClasses = new HashSet<>();
    private final Set<String> methods = new HashSet<>();
    private final Set<String> assigned = new HashSet<>();
    private final Set<String> raised = new HashSet<>();
    private final Set<String> lowered = new HashSet<>();
    private final Set<String> hiddenTypes = new HashSet<>();

    FileOutline(LexemeCursor tokens) {
        for (int i = 0; tokens.peek(i).kind() != Lexeme.Kind.END; i++) {
            if (tokens.peek(i).kind() == Lexeme.Kind.WORD) {
                note(tokens.peek(i - 1), tokens.peek(i).text(), tokens.peek(i + 1));
                if (tokens.peek(i).text().startsWith("Add")
                        && tokens.peek(i - 1).is(".")) {
                    raised.add(tokens.peek(i - 2).text());
                }
            }
        }
    }

    private void note(Lexeme before, String word, Lexeme after) {

        if (before.is("enum")) {
            enums.add(word);
        } else if (before.is("struct")) {
            structs.add(word);
        } else if (before.is("class") && after.is("{")) {
            plainClasses.add(word);
        } else if (after.is("(")) {
            if (before.is(">") || (before.kind() == Lexeme.Kind.WORD && !Keywords.RESERVED.contains(before.text()))) {
                methods.add(word);
            }
        } else if (after.is(word)) {
            hiddenTypes.add(word);
        } else if (after.is("=") || before.is("out")) {
            assigned.add(word);
        } else if (after.is("+=") || after.is("++")) {
            raised.add(word);
        } else if (after.is("-=") || after.is("--")) {
            lowered.add(word);
        }
    }

    boolean hasMethods() {
        return !methods.isEmpty();
    }

    boolean definesMethod(String name) {
        return methods.contains(name);
    }

    boolean isEnum(String type) {
        return enums.contains(type);
    }

    boolean isStruct(String type) {
        return structs.contains(type);
    }

    /** Whether the file defines it as a class with no base. */
    boolean isPlainClass(String type) {
        return plainClasses.contains(type);
    }

    /** Whether anything of this name is given a value with {@code =}. */
    boolean assigns(String name) {
        return assigned.contains(name);
    }

    /** Whether it is added to and never taken from, as a timer or a list is that starts with nothing. */
    boolean countsUp(String name) {
        return raised.contains(name) && !lowered.contains(name);
    }

    /** Whether a member has its type's name, as in {@code Rectangle Rectangle}. */
    boolean hides(String type) {
        return hiddenTypes.contains(type);
    }
}
