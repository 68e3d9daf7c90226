package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the statements that C# adds to those of C, and the bodies of functions. */
abstract class StatementParser extends ExpressionParser {
    /** The variable that holds the subject of the switch being read, once one of its cases has a pattern. */
    private Expression.@Nullable Name switchSubject;

    StatementParser(String source) {
        super(source);
    }

    @Override
    protected final Stmt statement() {
        return withDeclarations(this::ownStatement);
    }

    private Stmt ownStatement() {
        Span start = peek().span();
        if (at("foreach")) {
            return foreach(next().span());
        } else if (at("switch")) {
            return switchWithPatterns();
        } else if (at("goto") || at("fixed")) {
            throw unsupported(peek().text());
        } else if (at("yield") && (peek(1).is("return") || peek(1).is("break"))) {
            next();
            Expression value = next().is("return") ? expression() : null;
            Span span = since(start);
            endStatement();
            return value == null
                    ? new Stmt.Return(span, null)
                    : new Stmt.Evaluate(span, new Expression.Yield(span, value));
        } else if ((at("using") || at("lock")) && peek(1).is("(")) {
            next();
            next();
            Stmt resource = declarationOrExpression();
            expect(")");
            Stmt body = nestedStatement();
            return new Stmt.Block(start.to(body.span()), List.of(resource, body), true);
        } else if ((at("checked") || at("unchecked") || at("unsafe")) && peek(1).is("{")) {
            next();
        }
        while (at("static") || at("async") || at("using")) {
            next();
        }
        return atFunction() ? localFunction(start) : super.statement();
    }

    /** Whether a return type, a name and parameters follow. */
    final boolean atFunction() {
        int end = typeEnd(0);
        return end > 0 && isName(end) && (peek(end + 1).is("(") || peek(end + 1).is("<"));
    }

    private Stmt localFunction(Span start) {
        String type = type();
        var name = new Expression.Name(peek().span(), word());
        skipTypeParameters();
        Expression function = function(start, name.name(), type, Expression.Binding.LEXICAL);
        return new Stmt.Declare(function.span(), name, "", function, false);
    }

    /** Reads parameters and a body. */
    final Expression.Function function(Span start, String name, String type, Expression.Binding binding) {
        List<Expression.Parameter> parameters = parameters();
        skipConstraints();
        boolean returnsValue = !type.equals("void");
        Stmt body = at(";") ? new Stmt.Block(peek().span().point(), List.of(), false) : body(returnsValue);
        Span span = since(start);
        accept(";");
        return new Expression.Function(span, name, parameters, body, binding, returnsValue ? type : "");
    }

    @Override
    final Stmt body(boolean returnsValue) {
        boolean isArrow = accept("=>");
        if (!isArrow || at("{")) {
            return withFunctionsAhead(bracedBlock());
        }
        return withDeclarations(() -> {
            Expression value = nested(this::expression);
            return returnsValue ? new Stmt.Return(value.span(), value) : new Stmt.Evaluate(value.span(), value);
        });
    }

    /** A local function may be called above its own lines, so it moves up to the first statement that names it. */
    private static Stmt withFunctionsAhead(Stmt.Block block) {
        var statements = new ArrayList<>(block.statements());
        var firstUse = new HashMap<String, Stmt>();
        for (Stmt statement :
                statements.stream().anyMatch(StatementParser::isFunction) ? block.statements() : List.<Stmt>of()) {
            statement.walk(node -> {
                if (node instanceof Expression.Name name) {
                    firstUse.putIfAbsent(name.name(), statement);
                }
            });
            if (isFunction(statement) && statement instanceof Stmt.Declare declare) {
                int place = placeOf(firstUse.getOrDefault(declare.target().lastName(), statement), statements);
                statements.add(place, statements.remove(placeOf(statement, statements)));
            }
        }
        return new Stmt.Block(block.span(), statements, true);
    }

    private static boolean isFunction(Stmt statement) {
        return statement instanceof Stmt.Declare declare
                && declare.value() instanceof Expression.Function function
                && !function.name().isEmpty();
    }

    private static int placeOf(Stmt statement, List<Stmt> statements) {
        int place = 0;
        while (!statements.get(place).span().equals(statement.span())) {
            place++;
        }
        return place;
    }

    @Override
    protected final @Nullable Stmt declaration() {
        Span start = peek().span();
        if (at("var") && peek(1).is("(")) {
            next();
            Expression names = primary();
            expect("=");
            Expression value = expression();
            return new Stmt.Declare(since(start), names, "", value, false);
        } else if (!accept("const") && !accept("ref") && !atTypedName()) {
            return null;
        }
        String type = type();
        var declared = new ArrayList<Stmt>();
        do {
            Span from = declared.isEmpty() ? start : peek().span();
            var name = new Expression.Name(peek().span(), word());
            Expression value = initialValue(name.name(), type);
            declared.add(new Stmt.Declare(since(from), name, type, value, false));
        } while (accept(","));
        return declared.size() == 1 ? declared.get(0) : new Stmt.Block(since(start), declared, false);
    }

    private Stmt foreach(Span start) {
        expect("(");
        if (!at("(")) {
            type();
        }
        Expression target = primary();
        expect("in");
        Expression items = expression();
        expect(")");
        Stmt body = nestedStatement();
        return new Stmt.ForEach(start.to(body.span()), target, items, body);
    }

    private Stmt switchWithPatterns() {
        Expression.Name outer = switchSubject;
        switchSubject = null;
        Stmt read = super.statement();
        Expression.Name subject = switchSubject;
        switchSubject = outer;
        if (subject == null || !(read.children().get(0) instanceof Stmt.Switch choice)) {
            return read;
        }
        Expression held = new Expression.Assign(subject.span(), subject, null, choice.subject());
        return new Stmt.Block(
                read.span(),
                List.of(
                        new Stmt.Declare(subject.span(), subject, "", null, false),
                        new Stmt.Switch(choice.span(), held, choice.cases(), true)),
                true);
    }

    /** A pattern's value is the subject itself if it matches, and else one that nothing equals. */
    @Override
    protected final Expression caseValue() {
        int end = peek().is("-") ? 2 : Math.max(1, nameEnd(0, 0));
        if (peek(end).is(":") && !at("_")) {
            return binary(1);
        }
        Span point = peek().span().point();
        Expression.Name subject = switchSubject != null ? switchSubject : temporary(point);
        switchSubject = subject;
        return new Expression.Conditional(
                point, guardedPattern(subject), subject, new Expression.Literal(point, Double.NaN));
    }

    @Override
    protected final String catchHeader() {
        String name = "";
        if (accept("(")) {
            type();
            name = at(")") ? "" : word();
            expect(")");
        }
        if (accept("when")) {
            condition();
        }
        return name;
    }
}
