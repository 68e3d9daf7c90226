package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Functions, methods and arrow functions, with their parameters. */
final class FunctionSyntax {
    private static final Set<String> MODIFIERS = Set.of("public", "private", "protected", "readonly", "override");
    private static final String ARGUMENTS = "arguments";

    /** {@code opening} are the statements that unpack parameters or keep them as fields. */
    private record Header(List<Expression.Parameter> parameters, List<Stmt> opening) {}

    private final JsExpressionParser in;
    private int receivers;

    FunctionSyntax(JsExpressionParser in) {
        this.in = in;
    }

    /** Outside all functions and classes, {@code this} is the window. */
    boolean hasReceiver() {
        return receivers > 0;
    }

    <T> T withReceiver(Supplier<T> reading) {
        receivers++;
        try {
            return reading.get();
        } finally {
            receivers--;
        }
    }

    /** From the word {@code function} or the {@code async} before it. */
    Expression declared() {
        Span start = in.peek().span();
        in.accept("async");
        in.expect("function");
        in.accept("*");
        return method(start, in.at(Lexeme.Kind.WORD) ? in.word() : "");
    }

    /** A function as a value. Its name is a variable that only it can see, as in {@code (function loop() {...})()}. */
    Expression value() {
        Expression code = declared();
        if (!(code instanceof Expression.Function function) || !uses(function, function.name())) {
            return code;
        }
        var name = new Expression.Name(code.span().point(), function.name());
        return new Expression.Sequence(
                code.span(), List.of(new Stmt.Declare(name.span(), name, "", code, false)), name);
    }

    private static boolean uses(SyntaxNode code, String name) {
        return !name.isEmpty()
                && code.has(node ->
                        node instanceof Expression.Name used && used.name().equals(name));
    }

    /** From the parameters on. A TypeScript signature without a body gives a literal nil. */
    Expression method(Span start, String name) {
        return withReceiver(() -> {
            in.types.angles();
            Header header = header();
            in.types.annotation();
            if (!in.at("{")) {
                return JsExpressionParser.nothing(start);
            }
            Stmt.Block body = in.bracedBlock();
            if (uses(body, ARGUMENTS)) {
                declareArguments(start.point(), header);
            }
            return function(start, name, header, body, Expression.Binding.RECEIVER);
        });
    }

    /** {@code arguments} is an array of the named parameters and all further ones. */
    private void declareArguments(Span point, Header header) {
        Expression.Name rest = in.temporary(point);
        var items = new ArrayList<Expression>();
        header.parameters().forEach(parameter -> items.add(new Expression.Name(point, parameter.name())));
        items.add(new Expression.Spread(point, rest, false));
        header.parameters().add(new Expression.Parameter(point, rest.name(), "", null, true));
        header.opening()
                .add(new Stmt.Declare(
                        point,
                        new Expression.Name(point, ARGUMENTS),
                        "",
                        new Expression.ListOf(point, items, false),
                        true));
    }

    /** Null, with nothing taken, if no arrow function starts here. */
    @Nullable
    Expression arrow() {
        Span start = in.peek().span();
        int first = in.at("async") ? 1 : 0;
        int after = first + 1;
        if (in.peek(first).is("(")) {
            while (in.peek(after).depth() > in.peek().depth()) {
                after++;
            }
        } else if (in.peek(first).kind() != Lexeme.Kind.WORD) {
            return null;
        }
        boolean mayHaveType = in.isTyped && after > first + 1 && in.peek(after).is(":");
        Header header = in.peek(after).is("=>") ? arrowHeader() : mayHaveType ? in.attempt(this::arrowHeader) : null;
        if (header == null) {
            return null;
        } else if (in.at("{")) {
            return function(start, "", header, in.bracedBlock(), Expression.Binding.LEXICAL);
        }
        Expression value = in.nested(in::expression);
        var body = new Stmt.Block(value.span(), List.of(new Stmt.Return(value.span(), value)), true);
        return function(start, "", header, body, Expression.Binding.LEXICAL);
    }

    private Header arrowHeader() {
        in.accept("async");
        Header header = in.at("(")
                ? header()
                : new Header(
                        List.of(new Expression.Parameter(in.peek().span(), in.word(), "", null, false)), List.of());
        in.types.annotation();
        in.expect("=>");
        return header;
    }

    private Expression function(Span start, String name, Header header, Stmt.Block body, Expression.Binding binding) {
        var statements = new ArrayList<>(header.opening());
        statements.addAll(body.statements());
        return new Expression.Function(
                in.since(start),
                name,
                header.parameters(),
                new Stmt.Block(body.span(), Hoisting.inFunction(body.span(), statements, header.parameters()), false),
                binding,
                "");
    }

    private Header header() {
        in.expect("(");
        var opening = new ArrayList<Stmt>();
        var parameters = new ArrayList<>(in.separated(")", () -> parameter(opening)));
        // TypeScript gives the type of `this` as a first parameter.
        parameters.removeIf(parameter -> parameter.name().equals("this"));
        return new Header(parameters, opening);
    }

    private Expression.Parameter parameter(List<Stmt> opening) {
        Span start = in.peek().span();
        Span point = start.point();
        in.types.decorators();
        boolean isField = false;
        while (MODIFIERS.contains(in.peek().text()) && in.peek(1).kind() == Lexeme.Kind.WORD) {
            in.next();
            isField = true;
        }
        boolean rest = in.accept("...");
        Expression target = in.pattern();
        in.accept("?");
        String type = in.types.annotation();
        Expression fallback = in.accept("=") ? in.expression() : null;
        // The name is for the stand-in that such a parameter gets when no caller is known.
        String name = target instanceof Expression.Name plain ? plain.name() : "options" + "'".repeat(opening.size());
        var value = new Expression.Name(point, name);
        if (!(target instanceof Expression.Name)) {
            opening.add(new Stmt.Declare(point, target, "", value, true));
        } else if (isField) {
            var field = new Expression.Member(point, new Expression.Self(point), name, false);
            opening.add(new Stmt.Evaluate(point, new Expression.Assign(point, field, null, value)));
        }
        return new Expression.Parameter(in.since(start), name, type, fallback, rest);
    }
}
