package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one class. */
final class ClassSyntax {
    private static final Set<String> MODIFIERS = Set.of(
            "public",
            "private",
            "protected",
            "readonly",
            "static",
            "abstract",
            "override",
            "declare",
            "async",
            "get",
            "set");

    /** Scripts declare these again only to give the engine's own member a type. */
    private static final Set<String> INHERITED = Set.of("body", "scene", "node", "anims", "game", "x", "y");

    private final JsExpressionParser in;
    private final List<Expression.Field> members = new ArrayList<>();

    ClassSyntax(JsExpressionParser in) {
        this.in = in;
    }

    Expression.ClassOf read() {
        Span start = in.expect("class").span();
        String name = in.at(Lexeme.Kind.WORD) && !in.at("extends") && !in.at("implements") ? in.word() : "";
        in.types.angles();
        Expression base = in.accept("extends") ? in.binary(Integer.MAX_VALUE) : null;
        in.types.angles();
        while (in.accept("implements") || in.accept(",")) {
            in.types.type();
        }
        in.expect("{");
        while (!in.accept("}")) {
            Expression.Field member = in.accept(";") ? null : in.functions.withReceiver(() -> in.nested(this::member));
            if (member != null && !(isMethod(member) && member.value() instanceof Expression.Literal)) {
                members.add(member);
            }
        }
        return new Expression.ClassOf(in.since(start), name, base, settled(), false);
    }

    private static boolean isMethod(Expression.Field member) {
        return member.kind() == Expression.FieldKind.METHOD
                || member.kind() == Expression.FieldKind.GETTER
                || member.kind() == Expression.FieldKind.SETTER;
    }

    private Expression.Field member() {
        String exported = in.types.decorators();
        Span start = in.peek().span();
        var modifiers = new HashSet<String>();
        while (MODIFIERS.contains(in.peek().text()) && in.isKeyAt(1)) {
            modifiers.add(in.word());
        }
        if (in.at("static") && in.peek(1).is("{")) {
            in.next();
            var block = new Expression.Sequence(
                    start.point(), List.of(in.bracedBlock()), JsExpressionParser.nothing(start));
            return new Expression.Field(
                    in.since(start), in.temporary(start).name(), "", block, Expression.FieldKind.STATIC);
        }
        in.accept("*");
        String name = name();
        if (!in.accept("?")) {
            in.accept("!");
        }
        if (in.at("(") || in.at("<")) {
            Expression code = in.functions.method(start, name);
            Expression.FieldKind kind = modifiers.contains("get")
                    ? Expression.FieldKind.GETTER
                    : modifiers.contains("set") ? Expression.FieldKind.SETTER : Expression.FieldKind.METHOD;
            return new Expression.Field(in.since(start), name, "", code, kind);
        }
        String type = in.types.annotation();
        Expression value = in.accept("=") ? JsExpressionParser.named(in.expression(), name) : null;
        Span span = in.since(start);
        in.endStatement();
        Expression.FieldKind kind = modifiers.contains("static")
                ? Expression.FieldKind.STATIC
                : exported != null ? Expression.FieldKind.EXPORTED : Expression.FieldKind.INSTANCE;
        return new Expression.Field(span, name, type.isEmpty() && exported != null ? exported : type, value, kind);
    }

    /** A name that is computed, such as {@code [Symbol.iterator]}, becomes one that nothing uses. */
    private String name() {
        if (in.at("[")) {
            in.skipBrackets();
            return in.temporary(in.peek().span()).name();
        }
        return in.key() instanceof Expression.Literal literal ? String.valueOf(literal.value()) : "";
    }

    /** An empty field is set from outside if the inspector shows it or the class never sets it. */
    private List<Expression.Field> settled() {
        var assigned = new HashSet<String>();
        for (Expression.Field member : members) {
            member.walk(node -> {
                if (node instanceof Expression.Assign assign && assign.operator() == null) {
                    assigned.add(assign.target().lastName());
                }
            });
        }
        var settled = new ArrayList<Expression.Field>();
        for (Expression.Field member : members) {
            boolean isExported = member.kind() == Expression.FieldKind.EXPORTED;
            if (!(isExported || member.kind() == Expression.FieldKind.INSTANCE)
                    || !isEmpty(member.value(), isExported)) {
                settled.add(member);
            } else if (isExported || !(assigned.contains(member.name()) || INHERITED.contains(member.name()))) {
                settled.add(new Expression.Field(
                        member.span(), member.name(), member.type(), null, Expression.FieldKind.EXPORTED));
            }
        }
        return settled;
    }

    /** The inspector also fills an array that starts empty. */
    private static boolean isEmpty(@Nullable Expression value, boolean isExported) {
        if (value instanceof Expression.Cast cast) {
            return isEmpty(cast.value(), isExported);
        }
        return value == null
                || (value instanceof Expression.Literal literal && literal.value() == null)
                || (isExported
                        && value instanceof Expression.ListOf list
                        && list.items().isEmpty());
    }
}
