package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.BraceParser;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads types, attributes and parameters. A type is recognised by looking ahead, so nothing is read twice. */
abstract class TypeParser extends BraceParser {
    /** The level of {@code <} and {@code is}. */
    static final int RELATION = 8;

    static final int SHIFT = 9;

    private static final int MOST_NESTING = 12;

    private static final Map<String, Infix> OPERATORS = levels(
            "??:COALESCE",
            "||:OR",
            "&&:AND",
            "|:BIT_OR",
            "^:BIT_XOR",
            "&:BIT_AND",
            "==:EQUAL !=:NOT_EQUAL",
            "<:LESS <=:AT_MOST >:GREATER >=:AT_LEAST",
            "<<:SHIFT_LEFT",
            "+:ADD -:SUBTRACT",
            "*:MULTIPLY /:DIVIDE %:REMAINDER");

    final FileOutline outline = new FileOutline(this);

    TypeParser(String source) {
        super(new CSharpTokenizer(source), OPERATORS);
    }

    @Override
    protected final boolean hasIntegers() {
        return true;
    }

    final boolean isName(int ahead) {
        return peek(ahead).kind() == Lexeme.Kind.WORD
                && !Keywords.RESERVED.contains(peek(ahead).text());
    }

    /** The place after a type that starts so many tokens on; -1 if none starts there. */
    final int typeEnd(int ahead) {
        return typeEnd(ahead, 0);
    }

    private int typeEnd(int ahead, int nesting) {
        int end =
                nesting > MOST_NESTING ? -1 : peek(ahead).is("(") ? tupleEnd(ahead, nesting) : nameEnd(ahead, nesting);
        while (end > 0 && (peek(end).is("?") || rankEnd(end) > 0)) {
            end = peek(end).is("?") ? end + 1 : rankEnd(end);
        }
        return end;
    }

    /** As {@link #typeEnd}, for a type without a question mark or square brackets after it. */
    final int nameEnd(int ahead, int nesting) {
        int end = ahead - 1;
        do {
            if (!isName(++end)) {
                return -1;
            }
            end = Math.max(end + 1, typeListEnd(end + 1, nesting));
        } while (peek(end).is(".") || peek(end).is("::"));
        return end;
    }

    /** The place after types in angle brackets; -1 if there are none. */
    final int typeListEnd(int ahead, int nesting) {
        if (!peek(ahead).is("<")) {
            return -1;
        }
        int end = ahead;
        do {
            end = typeEnd(end + 1, nesting + 1);
        } while (end > 0 && peek(end).is(","));
        return end > 0 && peek(end).is(">") ? end + 1 : -1;
    }

    private int tupleEnd(int ahead, int nesting) {
        int end = ahead;
        int items = 0;
        do {
            end = typeEnd(end + 1, nesting + 1);
            end += end > 0 && isName(end) ? 1 : 0;
            items++;
        } while (end > 0 && peek(end).is(","));
        return end > 0 && items > 1 && peek(end).is(")") ? end + 1 : -1;
    }

    private int rankEnd(int ahead) {
        if (!peek(ahead).is("[")) {
            return -1;
        }
        int end = ahead + 1;
        while (peek(end).is(",")) {
            end++;
        }
        return peek(end).is("]") ? end + 1 : -1;
    }

    /** Whether a type and a name follow. */
    final boolean atTypedName() {
        int end = typeEnd(0);
        return end > 0 && isName(end);
    }

    final String type() {
        return typeOf(typeEnd(0));
    }

    /** Takes so many tokens as a type, and drops its namespaces. An enum is {@code int}, and {@code var} is empty. */
    final String typeOf(int tokens) {
        if (tokens <= 0) {
            throw unexpected();
        }
        var text = new StringBuilder();
        for (int i = 0; i < tokens; i++) {
            Lexeme token = next();
            if (i + 1 < tokens && (at(".") || at("::"))) {
                next();
                i++;
            } else {
                text.append(token.text());
            }
        }
        String type = text.toString();
        return switch (type) {
            case "var" -> "";
            case "Single", "Double" -> "float";
            case "Int32", "Int64" -> "int";
            case "Boolean" -> "bool";
            default -> outline.isEnum(type) ? "int" : type;
        };
    }

    /** Skips the angle brackets of a generic class or method. */
    final void skipTypeParameters() {
        if (accept("<")) {
            while (!accept(">")) {
                next();
            }
        }
    }

    final void skipConstraints() {
        if (at("where")) {
            while (!at("{") && !at("=>") && !at(";")) {
                next();
            }
        }
    }

    /** Skips attributes, and gives the words in them. */
    final Set<String> attributes() {
        var words = new HashSet<String>();
        while (at("[")) {
            int outside = next().depth();
            while (peek().depth() > outside) {
                words.add(next().text());
            }
        }
        return words;
    }

    /** In round brackets. Those of a lambda may lack types. */
    final List<Expression.Parameter> parameters() {
        expect("(");
        return separated(")", this::parameter);
    }

    final Expression.Parameter parameter() {
        attributes();
        Span start = peek().span();
        boolean rest = accept("params");
        while (at("this") || at("ref") || at("out") || at("in")) {
            next();
        }
        String type = atTypedName() ? type() : "";
        String name = word();
        Expression fallback = accept("=") ? expression() : null;
        return new Expression.Parameter(since(start), name, type, fallback, rest);
    }
}
