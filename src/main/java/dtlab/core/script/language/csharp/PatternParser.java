package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Turns patterns into tests, and declares the variables that they and {@code out} arguments bring in. */
abstract class PatternParser extends TypeParser {
    private List<Stmt> introduced = new ArrayList<>();

    PatternParser(String source) {
        super(source);
    }

    /** Reads a statement, and puts before it the declarations that its expressions hold. */
    final Stmt withDeclarations(Supplier<Stmt> reading) {
        List<Stmt> outer = introduced;
        var own = new ArrayList<Stmt>();
        introduced = own;
        Stmt statement = reading.get();
        introduced = outer;
        own.add(statement);
        return own.size() == 1 ? statement : new Stmt.Block(statement.span(), own, false);
    }

    /** Takes the name of a variable that is declared inside an expression. */
    final Expression.Name introduce(String type) {
        Span span = peek().span();
        String name = word();
        introduced.add(new Stmt.Declare(span.point(), new Expression.Name(span.point(), name), type, null, false));
        return new Expression.Name(span, name);
    }

    /** Works out a result from a value that is held in a variable meanwhile. */
    final Expression holding(Expression.Name variable, Expression value, List<Stmt> steps, Expression result) {
        var all = new ArrayList<Stmt>();
        all.add(new Stmt.Declare(variable.span(), variable, "", value, false));
        all.addAll(steps);
        return new Expression.Sequence(since(value.span()), all, result);
    }

    /** Reads {@code is} and its pattern. */
    final Expression isTest(Expression value) {
        expect("is");
        Expression.Name subject = temporary(value.span());
        return holding(subject, value, List.of(), pattern(subject, true));
    }

    /** Reads {@code switch} and its arms. */
    final Expression switchExpression(Expression value) {
        expect("switch");
        expect("{");
        Expression.Name subject = temporary(value.span());
        var arms = new ArrayList<Expression>();
        while (!accept("}")) {
            deepen();
            arms.add(guardedPattern(subject));
            expect("=>");
            arms.add(nested(this::expression));
            accept(",");
        }
        Expression result = new Expression.Literal(subject.span(), null);
        for (int i = arms.size() - 2; i >= 0; i -= 2) {
            result = new Expression.Conditional(subject.span(), arms.get(i), arms.get(i + 1), result);
        }
        return holding(subject, value, List.of(), result);
    }

    /** A pattern, and the {@code when} that may follow it. */
    final Expression guardedPattern(Expression subject) {
        Expression test = pattern(subject, false);
        return accept("when") ? joined(Operator.AND, test, binary(1)) : test;
    }

    /** With {@code namesType}, a lone name is taken for a type and not for a constant. */
    private Expression pattern(Expression subject, boolean namesType) {
        return nested(() -> {
            Expression test = single(subject, namesType);
            while (accept("and")) {
                deepen();
                test = joined(Operator.AND, test, single(subject, namesType));
            }
            return accept("or") ? joined(Operator.OR, test, pattern(subject, namesType)) : test;
        });
    }

    private Expression single(Expression subject, boolean namesType) {
        Span point = peek().span().point();
        int typeEnd = nameEnd(0, 0);
        Operator order = at("<")
                ? Operator.LESS
                : at("<=") ? Operator.AT_MOST : at(">") ? Operator.GREATER : at(">=") ? Operator.AT_LEAST : null;
        if (order != null) {
            next();
            return joined(order, subject, binary(SHIFT));
        } else if (accept("not")) {
            return new Expression.Unary(point, "!", nested(() -> single(subject, namesType)));
        } else if (accept("_")) {
            return new Expression.Literal(point, true);
        } else if (at("(") && !Keywords.TYPES.contains(peek(1).text())) {
            return positional(subject, namesType);
        } else if (at("{")) {
            return named(subject, properties(subject, joined(Operator.NOT_EQUAL, subject, nothing(point))));
        } else if (typeEnd > 0
                && (isVariable(typeEnd)
                        || peek(typeEnd).is("{")
                        || (namesType && !peek(typeEnd - 2).is(".")))) {
            String type = typeOf(typeEnd);
            Expression test = type.isEmpty() || Keywords.TYPES.contains(type)
                    ? joined(Operator.NOT_EQUAL, subject, nothing(point))
                    : joined(Operator.INSTANCE_OF, subject, new Expression.Name(point, type));
            return named(subject, at("{") ? properties(subject, test) : test);
        }
        return joined(Operator.EQUAL, subject, binary(namesType ? SHIFT : 4));
    }

    private boolean isVariable(int ahead) {
        return isName(ahead) && !Keywords.JOINING.contains(peek(ahead).text());
    }

    private Expression named(Expression subject, Expression test) {
        if (!isVariable(0)) {
            return test;
        }
        Span point = subject.span();
        Expression stored = new Expression.Assign(point, introduce(""), null, subject);
        return new Expression.Sequence(point, List.of(new Stmt.Evaluate(point, stored)), test);
    }

    private Expression properties(Expression subject, Expression first) {
        Expression test = first;
        expect("{");
        while (!accept("}")) {
            Expression member = subject;
            do {
                deepen();
                member = new Expression.Member(subject.span(), member, word(), false);
            } while (accept("."));
            expect(":");
            test = joined(Operator.AND, test, pattern(member, false));
            accept(",");
        }
        return test;
    }

    /** A pattern in brackets, or one for each item of a tuple. */
    private Expression positional(Expression subject, boolean namesType) {
        int inside = next().depth() + 1;
        boolean isTuple = false;
        for (int i = 0; peek(i).depth() >= inside; i++) {
            isTuple |= peek(i).depth() == inside && peek(i).is(",");
        }
        Span point = subject.span();
        Expression test = new Expression.Literal(point, true);
        long index = 0;
        do {
            deepen();
            Expression item = new Expression.Index(point, subject, new Expression.Literal(point, index++));
            test = joined(Operator.AND, test, pattern(isTuple ? item : subject, namesType));
        } while (accept(","));
        expect(")");
        return test;
    }

    static Expression nothing(Span span) {
        return new Expression.Literal(span.point(), null);
    }

    private static Expression joined(Operator operator, Expression left, Expression right) {
        return new Expression.Binary(left.span().point(), operator, left, right);
    }
}
