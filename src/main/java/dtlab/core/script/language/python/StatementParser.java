package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's statements. */
final class StatementParser extends DefinitionParser {
    /** What a {@code break} sets, if its loop has an {@code else}. */
    private Expression.@Nullable Name broken;

    StatementParser(String source) {
        super(source);
    }

    Stmt.Block file() {
        return indentedBlock(-1);
    }

    @Override
    protected Stmt statement() {
        Lexeme header = peek();
        if (atDefinition()) {
            return definition();
        } else if (at("match") && opensBlock()) {
            return match(next());
        }
        accept("async");
        return switch (peek().text()) {
            case "if" -> choice(next());
            case "while", "for" -> loop(header);
            case "try" -> guarded(next());
            case "with" -> with(header);
            case "import", "from" -> imports(header.span());
            default -> simple(header.span());
        };
    }

    private Stmt simple(Span start) {
        if (accept("pass")) {
            return Lowered.group(start);
        } else if (accept("break")) {
            return broken == null
                    ? new Stmt.Break(start)
                    : Lowered.group(
                            start, Lowered.assign(start, broken, Lowered.literal(start, true)), new Stmt.Break(start));
        } else if (accept("continue")) {
            return new Stmt.Continue(start);
        } else if (accept("return")) {
            Expression value = atStatementEnd() ? null : values();
            return new Stmt.Return(since(start), value);
        } else if (accept("raise")) {
            Expression value = atStatementEnd() ? Lowered.literal(start, null) : expression();
            if (acceptOnLine("from")) {
                expression();
            }
            return new Stmt.Throw(since(start), value);
        } else if (accept("global") || accept("nonlocal")) {
            var names = new ArrayList<String>();
            do {
                names.add(word());
            } while (acceptOnLine(","));
            return new Stmt.Outer(since(start), names);
        } else if (accept("assert")) {
            values();
            return Lowered.group(since(start));
        }
        return accept("del") ? deletion(start, values()) : evaluation(start);
    }

    private Stmt evaluation(Span start) {
        Expression target = values();
        boolean isAnnotated = acceptOnLine(":");
        if (isAnnotated) {
            annotation();
        }
        Expression whole = assignment(target, this::assigned);
        if (whole instanceof Expression.Assign assign && isSlice(assign.target())) {
            return setSlice(since(start), (Expression.Call) assign.target(), assign.value());
        }
        boolean doesNothing =
                whole instanceof Expression.Literal || (isAnnotated && !(whole instanceof Expression.Assign));
        return doesNothing ? Lowered.group(since(start)) : new Stmt.Evaluate(since(start), whole);
    }

    private Expression assigned() {
        return assignment(values(), this::assigned);
    }

    private static boolean isSlice(Expression target) {
        return target instanceof Expression.Call call
                && call.callee().lastName().equals(Lowered.SLICE);
    }

    private static Stmt setSlice(Span span, Expression.Call slice, Expression items) {
        var arguments = new ArrayList<>(slice.arguments());
        arguments.add(items);
        Expression list = ((Expression.Member) slice.callee()).target();
        return new Stmt.Evaluate(span, Lowered.method(span, list, Lowered.SET_SLICE, arguments));
    }

    /** Items are removed. A variable or member is left as it is, since a working script does not read it again. */
    private Stmt deletion(Span start, Expression target) {
        Span span = since(start);
        if (target instanceof Expression.ListOf several) {
            return new Stmt.Block(
                    span,
                    several.items().stream().map(item -> deletion(start, item)).toList(),
                    false);
        } else if (target instanceof Expression.Index item) {
            return new Stmt.Evaluate(span, Lowered.method(span, item.target(), Lowered.DELETE, List.of(item.index())));
        }
        return isSlice(target)
                ? setSlice(span, (Expression.Call) target, Lowered.literal(start, null))
                : Lowered.group(span);
    }

    /** Whether a clause such as {@code else} follows that belongs to a header. */
    private boolean atClause(String word, Lexeme header) {
        return at(word) && peek().startsLine() && peek().indent() == header.indent();
    }

    /** How many tokens on the next line starts whose indent is no more than this. */
    private int nextLine(int indent) {
        int ahead = 1;
        while (!peek(ahead).startsLine()
                || peek(ahead).depth() > 0
                || peek(ahead).indent() > indent) {
            ahead++;
        }
        return ahead;
    }

    private boolean opensBlock() {
        return peek(nextLine(Integer.MAX_VALUE) - 1).is(":");
    }

    private Stmt choice(Lexeme header) {
        Expression test = expression();
        Stmt then = suite(header);
        Stmt otherwise = atClause("elif", header)
                ? nested(() -> choice(next()))
                : atClause("else", header) ? suite(next()) : null;
        return new Stmt.If(since(header.span()), test, then, otherwise);
    }

    private Stmt loop(Lexeme header) {
        Span start = header.span();
        Lexeme after = peek(nextLine(header.indent()));
        Expression.Name outer = broken;
        Expression.Name flag = after.is("else") && after.indent() == header.indent() ? temporary(start) : null;
        Expression target = accept("while") ? null : loopTarget();
        Expression subject = values();
        broken = flag;
        Stmt body = suite(header);
        broken = outer;
        Stmt loop = target == null
                ? new Stmt.While(since(start), subject, body, null, true)
                : new Stmt.ForEach(since(start), target, subject, body);
        if (flag == null) {
            return loop;
        }
        Stmt otherwise = suite(expect("else"));
        return new Stmt.Block(
                since(start),
                List.of(
                        new Stmt.Declare(start.point(), flag, "", Lowered.literal(start, false), false),
                        loop,
                        new Stmt.If(after.span().point(), flag, Lowered.group(start.point()), otherwise)),
                true);
    }

    private Stmt guarded(Lexeme header) {
        Stmt body = suite(header);
        Expression.Name error = temporary(header.span());
        Stmt handler = atClause("except", header) ? handlers(header, error) : null;
        if (atClause("else", header)) {
            Stmt otherwise = suite(next());
            body = Lowered.group(since(body.span()), body, otherwise);
        }
        Stmt last = atClause("finally", header) ? suite(next()) : null;
        return new Stmt.Try(since(header.span()), body, error.name(), handler, last);
    }

    private Stmt handlers(Lexeme header, Expression.Name error) {
        Span place = next().span().point();
        if (at("*")) {
            throw unsupported("except*");
        }
        Expression test =
                at(":") ? Lowered.literal(place, true) : Lowered.binary(Operator.INSTANCE_OF, error, expression());
        Stmt naming = accept("as") ? Lowered.assign(place, binary(OPERAND), error) : Lowered.group(place);
        Stmt body = suite(header);
        Stmt others = atClause("except", header) ? nested(() -> handlers(header, error)) : new Stmt.Throw(place, error);
        return new Stmt.If(place, test, Lowered.group(body.span(), naming, body), others);
    }

    /** What is opened is a stand-in, so nothing needs closing. */
    private Stmt with(Lexeme header) {
        next();
        var steps = new ArrayList<Stmt>();
        do {
            Expression value = expression();
            steps.add(
                    accept("as")
                            ? Lowered.assign(value.span(), binary(OPERAND), value)
                            : new Stmt.Evaluate(value.span(), value));
        } while (accept(","));
        steps.add(suite(header));
        return new Stmt.Block(since(header.span()), steps, false);
    }

    private Stmt match(Lexeme header) {
        Expression value = values();
        Expression subject = value.dotted().isEmpty() ? temporary(header.span()) : value;
        expect(":");
        List<Stmt.If> cases = indented(header.indent(), () -> matchCase(subject));
        Stmt chain = null;
        for (int i = cases.size() - 1; i >= 0; i--) {
            deepen();
            chain = new Stmt.If(
                    cases.get(i).span(), cases.get(i).test(), cases.get(i).then(), chain);
        }
        Span place = header.span().point();
        return new Stmt.Block(
                since(header.span()),
                List.of(
                        value.dotted().isEmpty()
                                ? new Stmt.Declare(place, subject, "", value, false)
                                : Lowered.group(place),
                        Objects.requireNonNullElse(chain, Lowered.group(place))),
                true);
    }

    private Stmt.If matchCase(Expression subject) {
        Lexeme header = expect("case");
        Expression test = Patterns.test(tuple(() -> binary(OPERAND)), subject);
        if (at("as")) {
            throw unsupported("case … as");
        }
        test = accept("if") ? Lowered.binary(Operator.AND, test, expression()) : test;
        Stmt body = suite(header);
        return new Stmt.If(since(header.span()), test, body, null);
    }

    private Stmt imports(Span start) {
        boolean isFrom = next().is("from");
        while (isFrom && (at(".") || at("..."))) {
            next();
        }
        String module = isFrom && !at("import") ? dottedName() : "";
        if (isFrom) {
            expect("import");
        }
        if (accept("*")) {
            return new Stmt.Import(since(start), "*", module, "");
        }
        var all = new ArrayList<Stmt>();
        boolean isBracketed = accept("(");
        do {
            String name = dottedName();
            String alias = acceptOnLine("as") ? word() : "";
            String imported = alias.isEmpty() ? name.split("\\.", -1)[0] : name;
            all.add(new Stmt.Import(
                    since(start),
                    alias.isEmpty() ? imported : alias,
                    module.isEmpty() ? imported : module,
                    module.isEmpty() ? "" : name));
        } while (acceptOnLine(",") && !at(")"));
        if (isBracketed) {
            expect(")");
        }
        return new Stmt.Block(since(start), all, false);
    }

    private String dottedName() {
        var name = new StringBuilder(word());
        while (acceptOnLine(".")) {
            name.append('.').append(word());
        }
        return name.toString();
    }
}
