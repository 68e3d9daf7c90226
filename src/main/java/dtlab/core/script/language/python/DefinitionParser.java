package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Python's functions and classes. Of the decorators, only those that make a kind of method or a dataclass count. */
abstract class DefinitionParser extends ExpressionParser {
    /** The classes of the file so far. */
    private final Set<String> classes = new HashSet<>();

    private int functionDepth;

    DefinitionParser(String source) {
        super(source);
    }

    /** The colon and the statements under a header that starts with this token. */
    final Stmt.Block suite(Lexeme header) {
        expect(":");
        if (peek().startsLine() && peek().indent() <= header.indent()) {
            throw unexpected();
        }
        return indentedBlock(header.indent());
    }

    final boolean atDefinition() {
        return at("@") || at("def") || at("class") || (at("async") && peek(1).is("def"));
    }

    final Stmt definition() {
        Expression.Field made = member(false);
        var name = new Expression.Name(made.span().point(), made.name());
        Expression value = Objects.requireNonNull(made.value());
        // An assignment makes the name known in the whole function, so that inner functions can call each other.
        return functionDepth > 0
                ? Lowered.assign(made.span(), name, value)
                : new Stmt.Declare(made.span(), name, "", value, true);
    }

    private Expression.Field member(boolean inClass) {
        var decorators = new HashSet<String>();
        while (accept("@")) {
            Expression decorator = nested(this::expression);
            decorators.add((decorator instanceof Expression.Call call ? call.callee() : decorator).lastName());
        }
        if (at("class")) {
            Expression.ClassOf type = type(decorators.contains("dataclass"));
            return new Expression.Field(type.span(), type.name(), "", type, Expression.FieldKind.STATIC);
        }
        Expression.Function function = function(
                !inClass || decorators.contains("staticmethod")
                        ? Expression.Binding.NONE
                        : decorators.contains("classmethod") ? Expression.Binding.CLASS : Expression.Binding.FIRST);
        Expression.FieldKind kind = decorators.contains("property") || decorators.contains("cached_property")
                ? Expression.FieldKind.GETTER
                : decorators.contains("setter") ? Expression.FieldKind.SETTER : Expression.FieldKind.METHOD;
        return new Expression.Field(function.span(), function.name(), "", function, kind);
    }

    private Expression.Function function(Expression.Binding binding) {
        Lexeme header = peek();
        accept("async");
        expect("def");
        String name = definedName();
        expect("(");
        List<Expression.Parameter> parameters = parameters(")");
        if (accept("->")) {
            annotation();
        }
        functionDepth++;
        Stmt body = suite(header);
        functionDepth--;
        return new Expression.Function(
                since(header.span()),
                name.equals("__init__") ? Expression.Function.CONSTRUCTOR : name,
                parameters,
                body,
                binding,
                "");
    }

    /** A name, without the type parameters that may follow it. */
    private String definedName() {
        String name = word();
        if (at("[")) {
            skipBrackets();
        }
        return name;
    }

    /** Reads a type, and gives its last name if it is a plain one. */
    final String annotation() {
        return nested(this::expression).lastName();
    }

    @Override
    final List<Expression.Parameter> parameters(String closing) {
        var parameters = new ArrayList<Expression.Parameter>();
        while (!at(closing)) {
            boolean isMarker = at("/") || (at("*") && peek(1).is(","));
            if (isMarker) {
                next();
            } else {
                parameters.add(parameter(closing.equals(":")));
            }
            if (!accept(",")) {
                break;
            }
        }
        expect(closing);
        return parameters;
    }

    private Expression.Parameter parameter(boolean ofLambda) {
        Span start = peek().span();
        boolean isRest = accept("*");
        boolean takesOthers = accept("**");
        String name = word();
        String type = !ofLambda && accept(":") ? annotation() : "";
        Expression fallback = accept("=") ? nested(this::expression) : null;
        if (takesOthers) {
            return new Expression.Parameter(
                    since(start), name, Expression.Named.OTHERS, Lowered.literal(start, null), false);
        }
        // A default is worked out inside the function, where `speed=speed` would read the parameter itself.
        if (fallback instanceof Expression.Name outer && outer.name().equals(name)) {
            name = ofLambda ? temporary(start).name() : name;
            fallback = Lowered.function(outer.span(), Lowered.GLOBAL, Lowered.literal(start, outer.name()));
        }
        return new Expression.Parameter(since(start), name, type, fallback, isRest);
    }

    /** Of several bases it extends the first that the file defines, or else the first. */
    private Expression.ClassOf type(boolean isDataclass) {
        Lexeme header = expect("class");
        String name = definedName();
        List<Expression> bases = acceptOnLine("(") ? separated(")", this::argument) : List.of();
        Expression base = bases.stream()
                .filter(each -> classes.contains(each.dotted()))
                .findFirst()
                .or(() -> bases.stream()
                        .filter(each ->
                                !each.dotted().isEmpty() && !each.lastName().equals("ABC"))
                        .findFirst())
                .orElse(null);
        expect(":");
        var members = new ArrayList<Expression.Field>();
        var annotated = new ArrayList<Expression.Parameter>();
        indented(header.indent(), () -> classLine(members, annotated));
        if (isDataclass || (base != null && base.lastName().equals("NamedTuple"))) {
            members.add(0, dataConstructor(header.span().point(), annotated, members));
        }
        classes.add(name);
        return new Expression.ClassOf(since(header.span()), name, base, members, false);
    }

    /** Adds what one statement of a class defines. */
    private boolean classLine(List<Expression.Field> members, List<Expression.Parameter> annotated) {
        Span start = peek().span();
        if (atDefinition()) {
            return members.add(member(true));
        } else if (at(Lexeme.Kind.WORD) && peek(1).is(":") && !Python.KEYWORDS.contains(peek().text())) {
            String name = word();
            next();
            String type = annotation();
            Expression value = acceptOnLine("=") ? values() : null;
            annotated.add(new Expression.Parameter(start.point(), name, type, value, false));
            return value != null && members.add(shared(since(start), name, value));
        }
        Stmt line = statement();
        if (line instanceof Stmt.Evaluate only
                && only.expression() instanceof Expression.Assign assign
                && assign.target() instanceof Expression.Name name) {
            boolean isCounted = assign.value() instanceof Expression.Call call
                    && call.callee().lastName().equals("auto");
            return members.add(shared(
                    line.span(),
                    name.name(),
                    isCounted ? Lowered.literal(start, members.size() + 1L) : assign.value()));
        }
        boolean isEmpty = line instanceof Stmt.Block block && block.statements().isEmpty();
        return !isEmpty
                && members.add(shared(
                        line.span(),
                        temporary(start).name(),
                        new Expression.Sequence(line.span(), List.of(line), Lowered.literal(start, null))));
    }

    private static Expression.Field shared(Span span, String name, Expression value) {
        return new Expression.Field(span, name, "", value, Expression.FieldKind.STATIC);
    }

    /** The {@code __init__} that a dataclass is given. */
    private static Expression.Field dataConstructor(
            Span place, List<Expression.Parameter> fields, List<Expression.Field> members) {
        var self = new Expression.Name(place, "self");
        var parameters = new ArrayList<>(List.of(new Expression.Parameter(place, "self", "", null, false)));
        var body = new ArrayList<Stmt>();
        for (Expression.Parameter field : fields) {
            parameters.add(field);
            body.add(Lowered.assign(
                    field.span(),
                    new Expression.Member(place, self, field.name(), false),
                    new Expression.Name(place, field.name())));
        }
        if (members.stream().anyMatch(member -> member.name().equals("__post_init__"))) {
            body.add(new Stmt.Evaluate(place, Lowered.method(place, self, "__post_init__", List.of())));
        }
        String name = Expression.Function.CONSTRUCTOR;
        var code = new Expression.Function(
                place, name, parameters, new Stmt.Block(place, body, true), Expression.Binding.FIRST, "");
        return new Expression.Field(place, name, "", code, Expression.FieldKind.METHOD);
    }
}
