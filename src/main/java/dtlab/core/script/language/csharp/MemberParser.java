package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Semantics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads classes, structs and enums, and their members. Interfaces, indexers and operators are read and dropped. */
abstract class MemberParser extends StatementParser {
    /** Whether the class being read has a base. One without could otherwise hold an instance of itself, without end. */
    private boolean isDerived = true;

    MemberParser(String source) {
        super(source);
    }

    /** Reads one member, and gives what it defines. A type is a static member. */
    final List<Expression.Field> member() {
        Set<String> marks = attributes();
        Span start = peek().span();
        while (at("new") || at("ref") || (at(Lexeme.Kind.WORD) && Keywords.MODIFIERS.contains(peek().text()))) {
            marks.add(next().text());
        }
        if (accept(";") || at("}") || atEnd()) {
            return List.of();
        } else if (at("class") || at("struct") || at("enum") || (at("record") && !peek(1).is("."))) {
            Expression.ClassOf type = at("enum") ? enumeration(start) : classOf(start);
            return List.of(new Expression.Field(type.span(), type.name(), "", type, Expression.FieldKind.STATIC));
        } else if (at("interface") || at("delegate") || at("~") || at("operator")) {
            return skipMember();
        } else if (isName(0) && peek(1).is("(")) {
            return List.of(constructor(start, marks.contains("static")));
        }
        String type = type();
        if (at("operator") || at("this") || peek(2).is("this")) {
            return skipMember();
        }
        String name;
        do {
            name = word();
            skipTypeParameters();
        } while (accept("."));
        if (at("(")) {
            Expression.Function method = function(start, name, type, Expression.Binding.RECEIVER);
            return method.body().span().isEmpty() ? List.of() : List.of(code(method, "", Expression.FieldKind.METHOD));
        }
        return at("{") || at("=>") ? property(start, name, type, marks) : fields(start, name, type, marks);
    }

    private List<Expression.Field> skipMember() {
        boolean isArrow = false;
        while (!accept(";")) {
            isArrow |= at("=>");
            if (at("{") && !isArrow) {
                skipBrackets();
                break;
            } else if (at("{")) {
                skipBrackets();
            } else {
                next();
            }
        }
        return List.of();
    }

    private static Expression.Field code(Expression.Function function, String type, Expression.FieldKind kind) {
        return new Expression.Field(function.span(), function.name(), type, function, kind);
    }

    private Expression.ClassOf classOf(Span start) {
        boolean isRecord = accept("record");
        boolean isStruct = accept("struct");
        if (!isStruct && !accept("class") && !isRecord) {
            throw unexpected();
        }
        String name = word();
        skipTypeParameters();
        var members = new ArrayList<Expression.Field>();
        if (at("(")) {
            members.add(primaryConstructor());
        }
        Expression base = accept(":") ? base() : null;
        skipConstraints();
        boolean outer = isDerived;
        isDerived = base != null;
        if (!accept(";")) {
            expect("{");
            while (!at("}") && !atEnd()) {
                members.addAll(nested(this::member));
            }
            expect("}");
        }
        isDerived = outer;
        return new Expression.ClassOf(since(start), name, base, typesFirst(members), isStruct);
    }

    /** The base class among the types after the colon. By convention, an interface's name is an I and a capital. */
    private @Nullable Expression base() {
        Span start = peek().span();
        String type = type();
        String name = type.indexOf('<') < 0 ? type : type.substring(0, type.indexOf('<'));
        Expression base = new Expression.Name(since(start), name);
        if (at("(")) {
            skipBrackets();
        }
        while (accept(",")) {
            type();
        }
        return name.length() > 2 && name.charAt(0) == 'I' && Character.isUpperCase(name.charAt(1)) ? null : base;
    }

    /** Types come first, each after its base, and then constants, since any member may use one that stands below it. */
    static List<Expression.Field> typesFirst(List<Expression.Field> members) {
        var types = new HashMap<String, Expression.ClassOf>();
        for (Expression.Field member : members) {
            if (member.value() instanceof Expression.ClassOf type) {
                types.put(type.name(), type);
            }
        }
        var ordered = new ArrayList<>(members);
        ordered.sort(Comparator.comparingInt(member -> rank(member, types)));
        return ordered;
    }

    private static int rank(Expression.Field member, Map<String, Expression.ClassOf> types) {
        int last = 20;
        if (!(member.value() instanceof Expression.ClassOf type)) {
            boolean isConstant =
                    member.kind() == Expression.FieldKind.STATIC && member.value() instanceof Expression.Literal;
            return isConstant ? -1 : member.name().startsWith(" ") ? last + 1 : last;
        }
        int rank = 0;
        for (Expression.ClassOf each = type; each != null && rank < last - 1; ) {
            Expression base = each.base();
            rank += base == null ? 0 : 1;
            each = base == null ? null : types.get(base.lastName());
        }
        return rank;
    }

    private Expression.ClassOf enumeration(Span start) {
        expect("enum");
        String name = word();
        if (accept(":")) {
            type();
        }
        expect("{");
        var members = new ArrayList<Expression.Field>();
        while (!accept("}")) {
            attributes();
            Span span = peek().span();
            String member = word();
            Expression value = accept("=") ? expression() : following(members, span.point());
            members.add(new Expression.Field(since(span), member, "int", value, Expression.FieldKind.STATIC));
            accept(",");
        }
        return new Expression.ClassOf(since(start), name, null, members, false);
    }

    private static Expression following(List<Expression.Field> earlier, Span point) {
        if (earlier.isEmpty()) {
            return new Expression.Literal(point, 0L);
        }
        Expression last =
                new Expression.Name(point, earlier.get(earlier.size() - 1).name());
        return new Expression.Binary(point, Operator.ADD, last, new Expression.Literal(point, 1L));
    }

    /** A static one runs as the last of the static fields. */
    private Expression.Field constructor(Span start, boolean isStatic) {
        next();
        List<Expression.Parameter> parameters = parameters();
        Span point = peek().span().point();
        Expression first = new Expression.Call(
                point, new Expression.Super(point), List.of(), List.of(), Expression.CallKind.PLAIN);
        if (accept(":")) {
            Lexeme keyword = next();
            Expression other = keyword.is("base")
                    ? new Expression.Super(keyword.span())
                    : new Expression.Member(
                            keyword.span(), new Expression.Self(point), Expression.Function.CONSTRUCTOR, false);
            first = call(other, List.of(), Expression.CallKind.PLAIN);
        }
        Stmt own = body(false);
        Stmt body = isStatic
                ? own
                : new Stmt.Block(own.span(), List.of(new Stmt.Evaluate(first.span(), first), own), false);
        Expression.Binding binding = isStatic ? Expression.Binding.LEXICAL : Expression.Binding.RECEIVER;
        var function =
                new Expression.Function(since(start), Expression.Function.CONSTRUCTOR, parameters, body, binding, "");
        if (!isStatic) {
            return code(function, "", Expression.FieldKind.METHOD);
        }
        Expression run = new Expression.Call(point, function, List.of(), List.of(), Expression.CallKind.PLAIN);
        return new Expression.Field(function.span(), " static", "", run, Expression.FieldKind.STATIC);
    }

    /** Each parameter becomes a field. */
    private Expression.Field primaryConstructor() {
        Span point = peek().span().point();
        List<Expression.Parameter> parameters = parameters();
        var steps = new ArrayList<Stmt>();
        for (Expression.Parameter parameter : parameters) {
            Expression field = new Expression.Member(point, new Expression.Self(point), parameter.name(), false);
            Expression value = new Expression.Name(point, parameter.name());
            steps.add(new Stmt.Evaluate(point, new Expression.Assign(point, field, null, value)));
        }
        Stmt body = new Stmt.Block(point, steps, false);
        return code(
                method(point, Expression.Function.CONSTRUCTOR, parameters, body, ""), "", Expression.FieldKind.METHOD);
    }

    static Expression.Function method(
            Span span, String name, List<Expression.Parameter> parameters, Stmt body, String type) {
        return new Expression.Function(span, name, parameters, body, Expression.Binding.RECEIVER, type);
    }

    /** A property without code is a field. */
    private List<Expression.Field> property(Span start, String name, String type, Set<String> marks) {
        if (at("=>")) {
            return List.of(accessor(start, name, type, true));
        }
        expect("{");
        var accessors = new ArrayList<Expression.Field>();
        while (!accept("}")) {
            attributes();
            while (Keywords.MODIFIERS.contains(peek().text())) {
                next();
            }
            Lexeme keyword = next();
            if (!accept(";")) {
                accessors.add(accessor(keyword.span(), name, type, keyword.is("get")));
            }
        }
        if (!marks.contains("SerializeField")) {
            marks.add("NonSerialized");
        }
        return accessors.isEmpty() ? field(start, name, type, marks) : accessors;
    }

    private Expression.Field accessor(Span start, String name, String type, boolean gets) {
        Stmt body = body(gets);
        List<Expression.Parameter> parameters =
                gets ? List.of() : List.of(new Expression.Parameter(start.point(), "value", type, null, false));
        Expression.Function function = method(since(start), name, parameters, body, gets ? type : "");
        accept(";");
        return code(function, type, gets ? Expression.FieldKind.GETTER : Expression.FieldKind.SETTER);
    }

    private List<Expression.Field> fields(Span start, String first, String type, Set<String> marks) {
        var fields = new ArrayList<>(field(start, first, type, marks));
        while (accept(",")) {
            fields.addAll(field(peek().span(), word(), type, marks));
        }
        endStatement();
        return fields;
    }

    /**
     * A field that other files can reach, and that this one never sets, must get its value elsewhere. It is treated as one
     * that the inspector sets; or left out if it is static, so that it gets a stand-in.
     */
    private List<Expression.Field> field(Span start, String name, String type, Set<String> marks) {
        boolean isEnum = peek(-2).kind() == Lexeme.Kind.WORD && outline.isEnum(peek(-2).text());
        Expression value = initialValue(name, type);
        boolean isReachable = marks.contains("public") || marks.contains("protected") || marks.contains("internal");
        boolean isSetElsewhere = value == null && isReachable && !marks.contains("event") && !outline.assigns(name);
        if (marks.contains("static") || marks.contains("const")) {
            return isSetElsewhere && !Semantics.isBoolean(type)
                    ? List.of()
                    : List.of(new Expression.Field(since(start), name, type, value, Expression.FieldKind.STATIC));
        }
        boolean isNumber = Semantics.isFloat(type) || Semantics.isInteger(type);
        boolean isHidden =
                marks.contains("NonSerialized") || marks.contains("HideInInspector") || marks.contains("event");
        boolean isExported =
                isSetElsewhere || (!isHidden && (marks.contains("public") || marks.contains("SerializeField")));
        if (isExported && value != null && isPlaceholder(name, value)) {
            value = null;
        }
        if (value == null && (isEnum || (isNumber && outline.countsUp(name)))) {
            value = new Expression.Literal(start.point(), 0L);
        } else if (value == null && isExported && outline.isPlainClass(type) && isDerived) {
            value = instanceOf(type, start);
        }
        Expression.FieldKind kind = isExported ? Expression.FieldKind.EXPORTED : Expression.FieldKind.INSTANCE;
        return List.of(new Expression.Field(since(start), name, type, value, kind));
    }

    /** Whether it is {@code null}, {@code default} or a list that the file never fills, which the inspector's value replaces. */
    private boolean isPlaceholder(String name, Expression value) {
        if (value instanceof Expression.Call made) {
            return made.callee().lastName().equals("List") && made.arguments().isEmpty() && !outline.countsUp(name);
        }

        return (value instanceof Expression.Cast cast ? cast.value() : value) instanceof Expression.Literal literal
                && literal.value() == null;
    }
}
