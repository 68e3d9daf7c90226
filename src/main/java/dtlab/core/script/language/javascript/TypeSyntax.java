package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.LexemeCursor;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads past TypeScript's types and decorators. Only a type's name is kept, as a hint for stand-ins. */
final class TypeSyntax {
    private static final Set<String> PREFIXES = Set.of("keyof", "typeof", "readonly", "new", "unique", "infer", "-");
    private static final Set<String> INSIDE_ANGLES = Set.of(",", ".", "|", "&", "=>", "=", "?", ":", "-");

    private final LexemeCursor in;

    TypeSyntax(LexemeCursor in) {
        this.in = in;
    }

    /** The type after a colon; empty if no colon follows. */
    String annotation() {
        return in.accept(":") ? type() : "";
    }

    /** Gives the last name of its first alternative, with {@code []} after it for an array. */
    String type() {
        return in.nested(() -> {
            if (!in.accept("|")) {
                in.accept("&");
            }
            String name = alternative();
            while (in.accept("|") || in.accept("&")) {
                alternative();
            }
            if (!in.peek().startsLine() && in.accept("is")) {
                type();
            } else if (!in.peek().startsLine() && in.accept("extends")) {
                type();
                in.expect("?");
                type();
                annotation();
            }
            return name;
        });
    }

    private String alternative() {
        while (PREFIXES.contains(in.peek().text())) {
            in.next();
        }
        String name = "";
        angles();
        if (in.at("(") || in.at("{") || in.at("[")) {
            boolean mayBeFunction = in.at("(");
            in.skipBrackets();
            if (mayBeFunction && in.accept("=>")) {
                type();
            }
        } else if (in.at(Lexeme.Kind.STRING) || in.at(Lexeme.Kind.NUMBER)) {
            in.next();
        } else {
            do {
                name = in.word();
                if (name.equals("import") && in.at("(")) {
                    in.skipBrackets();
                }
            } while (in.accept("."));
            angles();
        }
        while (in.at("[") && !in.peek().startsLine()) {
            in.skipBrackets();
            name += "[]";
        }
        return name;
    }

    /** Skips types in angle brackets, and says whether there were any. It takes nothing from a comparison. */
    boolean angles() {
        return in.at("<") && in.attempt(this::restOfAngles) != null;
    }

    private @Nullable Boolean restOfAngles() {
        int open = 0;
        do {
            if (in.at("(") || in.at("{") || in.at("[")) {
                in.skipBrackets();
                continue;
            }
            Lexeme token = in.next();
            if (token.is("<")) {
                open++;
            } else if (token.is(">") || token.is(">>") || token.is(">>>")) {
                open -= token.text().length();
            } else if (token.kind() == Lexeme.Kind.SYMBOL && !INSIDE_ANGLES.contains(token.text())) {
                return null;
            }
        } while (open > 0);
        return open == 0 ? true : null;
    }

    /** Skips any decorators. If one is Cocos Creator's {@code property}, gives the type that it names, which may be empty. */
    @Nullable
    String decorators() {
        String exported = null;
        while (in.accept("@")) {
            do {
                String name = in.word();
                exported = name.equals("property") || name.equals("type") ? "" : exported;
            } while (in.accept("."));
            if (in.at("(")) {
                exported = "".equals(exported) ? propertyType() : exported;
                in.skipBrackets();
            }
        }
        return exported;
    }

    /** The type in {@code (cc.Node)}, {@code ([Node])} or {@code ({type: Node})}. It takes nothing. */
    private String propertyType() {
        int ahead = 1;
        if (in.peek(ahead).is("{")) {
            while (in.peek(ahead).depth() > in.peek().depth() && !in.peek(ahead).is("type")) {
                ahead++;
            }
            ahead += 2;
        }
        boolean isArray = in.peek(ahead).is("[");
        ahead += isArray ? 1 : 0;
        ahead += in.peek(ahead + 1).is(".") ? 2 : 0;
        boolean isInside = in.peek(ahead).kind() == Lexeme.Kind.WORD
                && in.peek(ahead).depth() > in.peek().depth();
        return isInside ? in.peek(ahead).text() + (isArray ? "[]" : "") : "";
    }

    /** Skips an interface, a type's alias or what is only {@code declare}d, and says whether one stood here. */
    boolean declaration() {
        if (in.peek(1).kind() != Lexeme.Kind.WORD || in.peek(1).startsLine()) {
            return false;
        } else if (in.at("type") && (in.peek(2).is("=") || in.peek(2).is("<"))) {
            in.next();
            in.next();
            angles();
            in.expect("=");
            type();
            return true;
        } else if (!in.at("interface") && !in.at("declare")) {
            return false;
        }
        in.next();
        do {
            if (in.at("(") || in.at("{") || in.at("[")) {
                in.skipBrackets();
            } else {
                in.next();
            }
        } while (!in.at(";")
                && !in.at("}")
                && (!in.peek().startsLine() || (!in.peek(-1).is("}") && (in.at("{") || in.at("extends")))));
        return true;
    }
}
