package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a class. A file is one class, which its top level declares and returns. */
final class GdClassParser extends GdStatementParser {
    /** For a file without a {@code class_name}. */
    private static final String UNNAMED = "Script";

    /** Stands for a base class that is given by its file's path. */
    private static final String IMPORTED_BASE = " base";

    private static final Set<String> MODIFIERS = Set.of(
            "static",
            "onready",
            "export",
            "remote",
            "remotesync",
            "sync",
            "master",
            "mastersync",
            "puppet",
            "puppetsync",
            "slave");

    /** A class that is being read. */
    private static final class Draft {
        String name;

        @Nullable
        Expression base;

        final List<Expression.Field> members = new ArrayList<>();
        /** The {@code onready} variables, which get their values after all others. */
        final List<Expression.Field> late = new ArrayList<>();

        Draft(String name) {
            this.name = name;
        }
    }

    private final List<Stmt> imports = new ArrayList<>();

    GdClassParser(String source) {
        super(source);
    }

    Stmt.Block file() {
        Span start = peek().span();
        Expression.ClassOf type = members(new Draft(UNNAMED), start, -1);
        if (!atEnd()) {
            throw unexpected();
        }
        var name = new Expression.Name(start.point(), type.name());
        var statements = new ArrayList<>(imports);
        statements.add(new Stmt.Declare(start.point(), name, "", type, false));
        statements.add(new Stmt.Return(start.point(), name));
        return new Stmt.Block(since(start), statements, false);
    }

    private Expression.ClassOf members(Draft draft, Span start, int indent) {
        indented(indent, () -> {
            member(draft);
            return draft;
        });
        draft.members.addAll(draft.late);
        OutsideFields.mark(draft.members);
        // A function that is pasted alone is taken from a node's script.
        Expression base =
                draft.base == null && indent < 0 ? new Expression.Name(start.point(), GdScript.ANY_NODE) : draft.base;
        return new Expression.ClassOf(since(start), draft.name, base, draft.members, false);
    }

    private void member(Draft draft) {
        Lexeme first = peek();
        var marks = new HashSet<String>();
        String hinted = "";
        while (at("@") || (at(Lexeme.Kind.WORD) && MODIFIERS.contains(peek().text()))) {
            String mark = at("@") ? annotation() : word();
            boolean isHeading = mark.endsWith("group") || mark.endsWith("category");
            marks.add(mark.startsWith("export") && !isHeading ? "export" : mark);
            if (at("(")) {
                hinted = peek(1).text();
                skipBrackets();
            }
        }
        if (at("class_name") || at("extends")) {
            header(draft);
        } else if (at("var") || at("const")) {
            variable(draft, marks, hinted);
        } else if (at("func")) {
            Lexeme keyword = next();
            String name = word();
            method = name.equals("_init") ? Expression.Function.CONSTRUCTOR : name;
            add(draft, method, function(keyword, method, Expression.Binding.RECEIVER), Expression.FieldKind.METHOD);
        } else if (accept("signal")) {
            draft.members.add(
                    new Expression.Field(peek().span(), word(), "Signal", null, Expression.FieldKind.INSTANCE));
            if (at("(")) {
                skipBrackets();
            }
        } else if (accept("enum")) {
            enumeration(draft);
        } else if (accept("class")) {
            var inner = new Draft(word());
            header(inner);
            expect(":");
            add(draft, inner.name, members(inner, first.span(), first.indent()), Expression.FieldKind.STATIC);
        } else if (at(Lexeme.Kind.STRING) || at("pass") || at("tool")) {
            next();
        } else if (!atEnd()) {
            throw unexpected();
        }
    }

    private static void add(Draft draft, String name, Expression value, Expression.FieldKind kind) {
        draft.members.add(new Expression.Field(value.span(), name, "", value, kind));
    }

    private void header(Draft draft) {
        while (at("class_name") || at("extends")) {
            Span start = peek(1).span();
            if (next().is("class_name")) {
                draft.name = word();
                if (accept(",")) {
                    // The path of its icon.
                    next();
                }
            } else if (at(Lexeme.Kind.STRING)) {
                String path = next().parts().get(0).toString();
                imports.add(new Stmt.Import(start.point(), IMPORTED_BASE, path, accept(".") ? type() : ""));
                draft.base = new Expression.Name(start.point(), IMPORTED_BASE);
            } else {
                String base = type();
                draft.base = new Expression.Name(since(start), base);
            }
        }
    }

    private void variable(Draft draft, Set<String> marks, String hinted) {
        Lexeme first = next();
        String name = word();
        Typed typed = typed();
        Expression.FieldKind kind = first.is("const") || marks.contains("static")
                ? Expression.FieldKind.STATIC
                : marks.contains("export") ? Expression.FieldKind.EXPORTED : Expression.FieldKind.INSTANCE;
        String type = typed.type().isEmpty() && typed.value() == null ? hinted : typed.type();
        (marks.contains("onready") ? draft.late : draft.members)
                .add(new Expression.Field(since(first.span()), name, type, typed.value(), kind));
        if (accept("setget")) {
            setget(draft, name);
        } else if (accept(":")) {
            indented(first.indent(), () -> {
                do {
                    accessor(draft, name);
                } while (accept(","));
                return draft;
            });
        }
    }

    /** Version 4's {@code set(value): ...} or {@code set = name}, and the same for {@code get}. */
    private void accessor(Draft draft, String variable) {
        if (!at("set") && !at("get")) {
            throw unexpected();
        }
        Lexeme first = next();
        boolean sets = first.is("set");
        add(
                draft,
                variable,
                accept("=")
                        ? forwarding(variable, word(), sets)
                        : function(first, first.text() + " " + variable, Expression.Binding.RECEIVER),
                sets ? Expression.FieldKind.SETTER : Expression.FieldKind.GETTER);
    }

    private void setget(Draft draft, String variable) {
        guarded.add(variable);
        String setter = at(",") ? "" : word();
        String getter = accept(",") && !atLineEnd() ? word() : "";
        add(draft, guardOf(variable), forwarding(variable, setter, true), Expression.FieldKind.SETTER);
        add(draft, guardOf(variable), forwarding(variable, getter, false), Expression.FieldKind.GETTER);
    }

    /** An accessor that calls a method; or with no method's name, one that uses the variable itself. */
    private Expression.Function forwarding(String variable, String callee, boolean sets) {
        Span span = peek(-1).span().point();
        Expression.Name value = temporary(span);
        var plain = new Expression.Name(span, variable);
        Expression code = callee.isEmpty()
                ? (sets ? new Expression.Assign(span, plain, null, value) : plain)
                : new Expression.Call(
                        span,
                        new Expression.Name(span, callee),
                        sets ? List.of(value) : List.of(),
                        List.of(),
                        Expression.CallKind.PLAIN);
        return new Expression.Function(
                span,
                "",
                sets ? List.of(new Expression.Parameter(span, value.name(), "", null, false)) : List.of(),
                new Stmt.Return(span, code),
                Expression.Binding.RECEIVER,
                "");
    }

    /** One with a name is a constant dictionary. The items of one without are constants of the class. */
    private void enumeration(Draft draft) {
        Span start = peek().span();
        String name = at("{") ? "" : word();
        expect("{");
        var entries = new ArrayList<Expression.Entry>();
        for (long count = 0; !at("}"); count++) {
            Span span = peek().span();
            String item = word();
            Expression value = accept("=") ? expression() : new Expression.Literal(span.point(), count);
            Expression unsigned = value instanceof Expression.Unary sign ? sign.operand() : value;
            if (unsigned instanceof Expression.Literal literal && literal.value() instanceof Long given) {
                count = value instanceof Expression.Unary ? -given : given;
            }
            entries.add(new Expression.Entry(since(span), new Expression.Literal(span, item), value));
            if (name.isEmpty()) {
                add(draft, item, value, Expression.FieldKind.STATIC);
            }
            if (!accept(",")) {
                break;
            }
        }
        expect("}");
        if (!name.isEmpty()) {
            add(draft, name, new Expression.MapOf(since(start), entries), Expression.FieldKind.STATIC);
        }
    }
}
