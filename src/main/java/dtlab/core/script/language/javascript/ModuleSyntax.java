package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;

/** Imports and exports, and TypeScript's enums and namespaces. Every top-level name counts as exported. */
final class ModuleSyntax {
    private static final String DEFAULT = "default";

    private final JsExpressionParser in;

    ModuleSyntax(JsExpressionParser in) {
        this.in = in;
    }

    /** One name in curly brackets: {@code member as name}. */
    private record Alias(String member, String name) {}

    Stmt imports() {
        Span start = in.expect("import").span();
        if (in.at("type") && !in.peek(1).is("from")) {
            in.next();
        }
        if (in.peek(1).is("=")) {
            Expression name = in.pattern();
            in.next();
            return ended(start, name, in.expression());
        }
        var aliases = new ArrayList<Alias>();
        while (!in.at(Lexeme.Kind.STRING) && !in.accept("from")) {
            if (in.accept("{")) {
                aliases.addAll(in.separated("}", this::alias));
            } else if (in.accept("*")) {
                in.expect("as");
                aliases.add(new Alias("", in.word()));
            } else {
                aliases.add(new Alias(DEFAULT, in.word()));
            }
            in.accept(",");
        }
        return from(start, aliases);
    }

    private Alias alias() {
        if (in.at("type") && in.peek(1).kind() == Lexeme.Kind.WORD) {
            in.next();
        }
        String member = in.word();
        return new Alias(member, in.accept("as") ? in.word() : member);
    }

    private Stmt from(Span start, List<Alias> aliases) {
        if (!in.at(Lexeme.Kind.STRING)) {
            throw in.unexpected();
        }
        String module = in.next().parts().get(0).toString();
        if ((in.at("with") || in.at("assert")) && in.peek(1).is("{")) {
            in.next();
            in.skipBrackets();
        }
        Span span = in.since(start);
        in.endStatement();
        var statements = new ArrayList<Stmt>();
        aliases.forEach(alias -> statements.add(new Stmt.Import(span, alias.name(), module, alias.member())));
        return new Stmt.Block(span, statements, false);
    }

    Stmt exports() {
        Span start = in.expect("export").span();
        Span point = start.point();
        if (in.at("type") && in.peek(1).is("{")) {
            in.next();
        }
        if (in.accept("*")) {
            Alias all = in.accept("as") ? new Alias("", in.word()) : new Alias("", "*");
            in.expect("from");
            return from(start, List.of(all));
        } else if (in.accept("{")) {
            List<Alias> aliases = in.separated("}", this::alias);
            if (in.accept("from")) {
                return from(start, aliases);
            }
            return new Stmt.Block(
                    in.since(start),
                    aliases.stream()
                            .filter(alias -> !alias.name().equals(alias.member()))
                            .map(alias -> declare(point, alias.name(), new Expression.Name(point, alias.member())))
                            .toList(),
                    false);
        } else if (!in.accept(DEFAULT) && !in.accept("=")) {
            return in.nestedStatement();
        }
        Stmt value =
                in.at("{") ? ended(start, new Expression.Name(point, DEFAULT), in.expression()) : in.nestedStatement();
        if (value instanceof Stmt.Evaluate evaluate) {
            return declare(value.span(), DEFAULT, evaluate.expression());
        } else if (value instanceof Stmt.Declare declared
                && !declared.target().lastName().equals(DEFAULT)) {
            var name = new Expression.Name(point, declared.target().lastName());
            return new Stmt.Block(value.span(), List.of(value, declare(point, DEFAULT, name)), false);
        }
        return value;
    }

    private Stmt ended(Span start, Expression name, Expression value) {
        Span span = in.since(start);
        in.endStatement();
        return new Stmt.Declare(span, name, "", value, false);
    }

    private static Stmt declare(Span span, String name, Expression value) {
        return new Stmt.Declare(span, new Expression.Name(span.point(), name), "", value, false);
    }

    /** Its members are first variables of a block, since each may be given by the earlier ones. */
    Stmt enumeration() {
        Span start = in.peek().span();
        Span point = start.point();
        in.accept("const");
        in.expect("enum");
        String name = in.word();
        in.expect("{");
        var members = new ArrayList<Stmt>();
        var names = new ArrayList<String>();
        while (!in.accept("}")) {
            String member = in.key() instanceof Expression.Literal key ? String.valueOf(key.value()) : "";
            Expression value = new Expression.Literal(point, 0.0);
            if (in.accept("=")) {
                value = in.nested(in::expression);
            } else if (!names.isEmpty()) {
                var before = new Expression.Name(point, names.get(names.size() - 1));
                value = new Expression.Binary(point, Operator.ADD, before, new Expression.Literal(point, 1.0));
            }
            members.add(declare(point, member, value));
            names.add(member);
            in.accept(",");
        }
        return declare(in.since(start), name, new Expression.Sequence(point, members, objectOf(point, names)));
    }

    /** What it declares is declared around it too, so that its classes are found as a file's are. */
    Stmt namespace() {
        Span start = in.next().span();
        String name = in.word();
        while (in.accept(".")) {
            in.word();
        }
        List<Stmt> statements = Hoisting.flattened(in.bracedBlock().statements());
        var names = new ArrayList<String>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Declare declared) {
                names.addAll(Hoisting.names(declared.target()));
            }
        }
        if (!names.contains(name)) {
            statements.add(declare(start.point(), name, objectOf(start.point(), names)));
        }
        return new Stmt.Block(in.since(start), statements, false);
    }

    private static Expression objectOf(Span point, List<String> names) {
        return new Expression.MapOf(
                point,
                names.stream()
                        .map(name -> new Expression.Entry(
                                point, new Expression.Literal(point, name), new Expression.Name(point, name)))
                        .toList());
    }

    /** Gives a CommonJS file its {@code module} and {@code exports}, and makes it return what it has exported. */
    static List<Stmt> asCommonJs(Span point, List<Stmt> statements) {
        var exported = new Expression.Member(point, new Expression.Name(point, "module"), "exports", false);
        var all = new ArrayList<Stmt>();
        all.add(declare(point, "exports", objectOf(point, List.of())));
        all.add(declare(point, "module", objectOf(point, List.of("exports"))));
        all.addAll(statements);
        all.add(new Stmt.Return(point, exported));
        return all;
    }
}
