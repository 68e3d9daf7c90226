package dtlab.core.script.language.lua;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lua's statements. A {@code goto} to the end of its loop's body is a {@code continue}. Any other forward one throws its label,
 * which a handler just before that label catches. One that goes backward is not supported.
 */
final class LuaParser extends LuaExpressionParser {
    /** The labels that have been thrown in the function being read, and not yet reached. */
    private List<Lexeme> jumps = new ArrayList<>();

    /** How many blocks are open inside the innermost {@code for} or {@code while}; negative outside one. */
    private int blocksInLoop = -1;

    LuaParser(String source) {
        super(source);
    }

    Stmt.Block file() {
        return wholeFunction();
    }

    @Override
    Stmt.Block functionBody() {
        return wholeFunction("end");
    }

    private Stmt.Block wholeFunction(String... closings) {
        List<Lexeme> outer = jumps;
        jumps = new ArrayList<>();
        Stmt.Block body = block(-1, closings);
        if (!jumps.isEmpty()) {
            throw jumps.get(0).span().error("script.unsupported", "goto");
        }
        jumps = outer;
        return body;
    }

    private Stmt.Block loopBody() {
        expect("do");
        Stmt.Block body = block(0, "end");
        expect("end");
        return body;
    }

    private Stmt.Block innerBlock(String... closings) {
        return block(blocksInLoop < 0 ? -1 : blocksInLoop + 1, closings);
    }

    private Stmt.Block block(int depthInLoop, String... closings) {
        int outer = blocksInLoop;
        blocksInLoop = depthInLoop;
        Span start = peek().span();
        var statements = new ArrayList<Stmt>();
        while (!atEnd() && Arrays.stream(closings).noneMatch(this::at)) {
            if (accept("::")) {
                catchJumps(word(), start, statements);
                expect("::");
            } else {
                statements.add(nestedStatement());
            }
        }
        blocksInLoop = outer;
        return new Stmt.Block(since(start), statements, true);
    }

    /** At a label: wraps the block's statements, from the first that jumps here, in a handler. */
    private void catchJumps(String label, Span block, List<Stmt> statements) {
        List<Lexeme> caught = jumps.stream()
                .filter(jump -> jump.is(label) && jump.span().start() >= block.start())
                .toList();
        if (caught.isEmpty()) {
            return;
        }
        deepen();
        jumps.removeAll(caught);
        List<Stmt> skippable = statements.stream()
                .filter(statement ->
                        statement.span().end() > caught.get(0).span().start())
                .toList();
        statements
                .subList(statements.size() - skippable.size(), statements.size())
                .clear();
        Span span =
                skippable.get(0).span().to(skippable.get(skippable.size() - 1).span());
        Span point = span.point();
        Expression.Name thrown = temporary(point);
        var isOther = new Expression.Binary(point, Operator.NOT_EQUAL, thrown, thrownFor(label, point));
        statements.add(new Stmt.Try(
                span,
                new Stmt.Block(span, skippable, false),
                thrown.name(),
                new Stmt.If(point, isOther, new Stmt.Throw(point, thrown), null),
                null));
    }

    private static Expression thrownFor(String label, Span span) {
        return new Expression.Literal(span.point(), "::" + label + "::");
    }

    private Stmt jump(Span start) {
        Lexeme label = next();
        if (endsLoopBody(label.text())) {
            return new Stmt.Continue(since(start));
        }
        jumps.add(label);
        return new Stmt.Throw(since(start), thrownFor(label.text(), start));
    }

    /** Whether a label stands just before the {@code end} of the innermost loop. */
    private boolean endsLoopBody(String label) {
        int open = blocksInLoop;
        for (int ahead = 0; open >= 0 && peek(ahead).kind() != Lexeme.Kind.END; ahead++) {
            Lexeme token = peek(ahead);
            if (token.is("::") && peek(ahead + 1).is(label)) {
                return open == 0 && peek(ahead + 3).is("end");
            }
            open += token.is("do") || token.is("if") || token.is("function") || token.is("repeat")
                    ? 1
                    : token.is("end") || token.is("until") ? -1 : 0;
        }
        return false;
    }

    @Override
    protected Stmt statement() {
        Span start = peek().span();
        if (accept(";")) {
            return nothing(start);

        } else if (at("goto") && peek(1).kind() == Lexeme.Kind.WORD) {
            return jump(next().span());
        } else if (accept("break")) {
            return new Stmt.Break(start);
        } else if (accept("do")) {
            Stmt.Block block = innerBlock("end");
            expect("end");
            return block;
        } else if (accept("while")) {
            Expression test = expression();
            Stmt body = loopBody();
            return new Stmt.While(since(start), test, body, null, true);
        }
        return switch (peek().text()) {
            case "if" -> choice(next().span());
            case "for" -> forLoop(next().span());
            case "repeat" -> repeatLoop(next().span());
            case "function" -> definition(next().span());
            case "local" -> local(next().span());
            case "return" -> exit(next().span());
            default -> assignmentOrCall(start);
        };
    }

    private static Stmt nothing(Span span) {
        return new Stmt.Block(span.point(), List.of(), false);
    }

    private Stmt choice(Span start) {
        Expression test = expression();
        expect("then");
        Stmt then = innerBlock("elseif", "else", "end");
        Stmt otherwise;
        if (at("elseif")) {
            otherwise = nested(() -> choice(next().span()));
        } else {
            otherwise = accept("else") ? innerBlock("end") : null;
            expect("end");
        }
        return new Stmt.If(since(start), test, then, otherwise);
    }

    private Stmt forLoop(Span start) {
        List<Expression> names = names();
        boolean counts = names.size() == 1 && accept("=");
        if (!counts) {
            expect("in");
        }
        List<Expression> values = expressions();
        Span point = values.get(0).span().point();
        var items = new Expression.Unary(
                point,
                counts ? LuaSemantics.COUNT : LuaSemantics.EACH,
                new Expression.ListOf(point, counts ? values : spreadingLast(values), true));
        Stmt body = loopBody();
        return new Stmt.ForEach(since(start), counts ? names.get(0) : list(names, false), items, body);
    }

    /** The test goes inside the body, whose variables it can see. */
    private Stmt repeatLoop(Span start) {
        var statements = new ArrayList<>(block(-1, "until").statements());
        Span until = expect("until").span();
        Expression test = expression();
        statements.add(new Stmt.If(since(until), test, new Stmt.Break(until.point()), null));
        return new Stmt.While(
                since(start),
                new Expression.Literal(start.point(), true),
                new Stmt.Block(since(statements.get(0).span()), statements, true),
                null,
                true);
    }

    private Stmt definition(Span start) {
        Expression target = name();
        boolean isMethod = false;
        while (!isMethod && (at(".") || at(":"))) {
            isMethod = next().is(":");
            String member = word();
            target = new Expression.Member(since(target.span()), target, member, false);
            deepen();
        }
        Expression function = function(start, target.lastName(), isMethod);
        return new Stmt.Evaluate(since(start), new Expression.Assign(since(start), target, null, function));
    }

    private Stmt local(Span start) {
        if (at("function")) {
            Span header = next().span();
            Expression.Name name = name();
            Expression function = function(header, name.name(), false);
            return new Stmt.Declare(since(start), name, "", function, false);
        }
        List<Expression> names = names();
        List<Expression> values = accept("=") ? expressions() : List.of(new Expression.Literal(start.point(), null));
        if (start.column() == 1 && dotted(names).equals(dotted(values))) {
            // `local pairs = pairs` at the top of a file only makes a global faster to reach.
            return nothing(start);
        }
        return new Stmt.Declare(since(start), target(names, values), "", value(names, values), false);
    }

    private static List<String> dotted(List<Expression> expressions) {
        return expressions.stream().map(Expression::dotted).toList();
    }

    private List<Expression> names() {
        var names = new ArrayList<Expression>();
        do {
            names.add(name());
            if (accept("<")) {
                // An attribute: <const> or <close>.
                word();
                expect(">");
            }
        } while (accept(","));
        return names;
    }

    private Stmt exit(Span start) {
        if (atEnd() || at("end") || at("else") || at("elseif") || at("until") || at(";")) {
            return new Stmt.Return(start, null);
        }
        List<Expression> values = spreadingLast(expressions());
        return new Stmt.Return(since(start), values.size() == 1 ? values.get(0) : list(values, true));
    }

    private Stmt assignmentOrCall(Span start) {
        var targets = new ArrayList<Expression>();
        do {
            if (!at(Lexeme.Kind.WORD) && !at("(")) {
                throw unexpected();
            }
            targets.add(nested(this::prefix));
        } while (accept(","));
        if (targets.size() == 1 && targets.get(0) instanceof Expression.Call call && !at("=")) {
            return call.callee().dotted().equals("error")
                    ? new Stmt.Throw(call.span(), call)
                    : new Stmt.Evaluate(call.span(), call);
        }
        expect("=");
        List<Expression> values = expressions();
        return new Stmt.Evaluate(
                since(start),
                new Expression.Assign(since(start), target(targets, values), null, value(targets, values)));
    }

    private static Expression target(List<Expression> targets, List<Expression> values) {
        return targets.size() == 1 && values.size() == 1 ? targets.get(0) : list(targets, false);
    }

    private static Expression value(List<Expression> targets, List<Expression> values) {
        Expression first = values.get(0);
        if (values.size() > 1) {
            return list(spreadingLast(values), true);
        }
        return targets.size() == 1
                ? named(targets.get(0).lastName(), first)
                : new Expression.Unary(first.span().point(), LuaSemantics.RESULTS, spreading(first));
    }

    private static Expression list(List<Expression> items, boolean results) {
        return new Expression.ListOf(
                items.get(0).span().to(items.get(items.size() - 1).span()), items, results);
    }
}
