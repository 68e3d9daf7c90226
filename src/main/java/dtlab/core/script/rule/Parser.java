package dtlab.core.script.rule;

import dtlab.core.loop.Callback;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Header.Phase;
import dtlab.core.script.rule.SourceMap.Assignment;
import dtlab.core.script.rule.SourceMap.Setting;
import dtlab.core.script.rule.SourceMap.Span;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses statements and the blocks of callbacks. A statement ends at a semicolon, a brace or the end of its line. */
final class Parser {
    /** The words before a declared name. */
    private record Declarer(boolean present, @Nullable Token integerType) {
        static final Declarer NONE = new Declarer(false, null);
    }

    final SourceMap map = new SourceMap();
    final Symbols symbols;

    private final TokenCursor tokens;
    private final ExprParser expressions;
    private final Map<Phase, List<Statement>> blocks = new EnumMap<>(Phase.class);

    /** Statements that stand outside every block and declare something. */
    private final Set<Statement> topDeclarations = Collections.newSetFromMap(new IdentityHashMap<>());

    private Parser(List<Token> all, Symbols symbols) {
        this.symbols = symbols;
        tokens = new TokenCursor(all);
        expressions = new ExprParser(tokens, symbols, map);
        while (tokens.peek().kind() != Token.Kind.END) {
            Header.read(tokens).ifPresentOrElse(this::callback, this::bareStatement);
        }
    }

    /** Parses a text in which {@code variables} are plain variables, whether or not it assigns them. */
    static Parser of(String source, Set<String> variables) {
        List<Token> tokens = Lexer.of(source).stream()
                .filter(token -> token.kind() != Token.Kind.COMMENT)
                .toList();
        Symbols symbols = new Parser(tokens, new Symbols(variables)).symbols;
        symbols.settle();
        return new Parser(tokens, symbols);
    }

    List<Text> warnings() {
        return expressions.warnings();
    }

    Script script() {
        List<Header> headers = symbols.headers();
        var start = new ArrayList<Statement>();
        var update = new ArrayList<>(statements(Phase.UPDATE));
        if (headers.stream().anyMatch(Header::pasted)) {
            // Beside a pasted function, a declaration is a field: it is set once.
            update.stream().filter(topDeclarations::contains).forEach(start::add);
            update.removeIf(topDeclarations::contains);
        }
        start.addAll(statements(Phase.AWAKE));
        start.addAll(statements(Phase.START));
        var handlers = new ArrayList<Script.Handler>();
        if (blocks.containsKey(Phase.FIXED)) {
            handlers.add(new Script.Handler(Callback.FIXED, statements(Phase.FIXED)));
        }
        if (!update.isEmpty() || headers.stream().anyMatch(header -> header.phase() == Phase.UPDATE)) {
            handlers.add(new Script.Handler(Callback.UPDATE, update));
        }
        if (blocks.containsKey(Phase.LATE) || handlers.isEmpty()) {
            handlers.add(new Script.Handler(Callback.UPDATE, statements(Phase.LATE)));
        }
        return new Script(symbols.language(), start, handlers);
    }

    private List<Statement> statements(Phase phase) {
        return blocks.getOrDefault(phase, List.of());
    }

    private void callback(Header header) {
        List<Statement> into = blocks.computeIfAbsent(header.phase(), phase -> new ArrayList<>());
        into.addAll(symbols.enter(header));
        block(into);
        symbols.leave();
    }

    private void bareStatement() {
        List<Statement> update = blocks.computeIfAbsent(Phase.UPDATE, phase -> new ArrayList<>());
        boolean declares = Vocabulary.declares(tokens.peek(), tokens.peek(1));
        int from = update.size();
        statement(update, Setting.STATEMENT);
        topDeclarations.addAll(declares ? update.subList(from, update.size()) : List.of());
    }

    private void block(List<Statement> into) {
        tokens.expect("{");
        while (!tokens.accept("}")) {
            if (tokens.peek().kind() == Token.Kind.END) {
                tokens.expect("}");
            }
            statement(into, Setting.STATEMENT);
        }
    }

    private List<Statement> body() {
        return tokens.nested(() -> {
            var body = new ArrayList<Statement>();
            if (tokens.peek().is("{")) {
                block(body);
            } else {
                statement(body, Setting.BARE_BODY);
            }
            return List.copyOf(body);
        });
    }

    private void statement(List<Statement> into, Setting setting) {
        if (tokens.accept(";")) {
            return;
        }
        if (tokens.peek().is("{")) {
            into.addAll(body());
        } else if (tokens.peek().is("if")) {
            into.add(conditional());
        } else if (LogParser.isCall(tokens.peek(), tokens.peek(1))) {
            into.add(new LogParser(tokens, symbols).call());
            endStatement();
        } else {
            assignments(into, setting);
            endStatement();
        }
    }

    private void endStatement() {
        Token next = tokens.peek();
        if (!tokens.accept(";")
                && !tokens.startsLine()
                && !next.is("}")
                && !next.is("else")
                && next.kind() != Token.Kind.END) {
            throw tokens.unexpected(Message.of("rule.wanted.operator"));
        }
    }

    private Statement conditional() {
        SourcePosition position = tokens.peek().position();
        var branches = new ArrayList<Statement.Branch>();
        do {
            SourcePosition at = tokens.take().position();
            tokens.expect("(");
            int start = tokens.peek().start();
            Expr condition = tokens.nested(expressions::whole);
            map.conditions.add(new SourceMap.Condition(at, condition, tokens.since(start), place()));
            tokens.expect(")");
            branches.add(new Statement.Branch(at, condition, body()));
            if (!tokens.accept("else")) {
                return new Statement.If(position, List.copyOf(branches), List.of());
            }
        } while (tokens.peek().is("if"));
        return new Statement.If(position, List.copyOf(branches), body());
    }

    private SourceMap.Place place() {
        return new SourceMap.Place(symbols.block(), symbols.isAssignedAbove("dt"));
    }

    /** Declarations or assignments, with commas between them. */
    private void assignments(List<Statement> into, Setting setting) {
        var declarer = Declarer.NONE;
        while (Vocabulary.declares(tokens.peek(), tokens.peek(1))) {
            Token word = tokens.take();
            declarer = new Declarer(true, Vocabulary.isIntegerType(word) ? word : declarer.integerType());
        }
        boolean listed = declarer.present();
        do {
            int start = tokens.peek().start();
            SourceMap.Place place = place();
            var chained = new ArrayList<Assignment>();
            simple(into, declarer, chained);
            Span span = tokens.since(start);
            listed |= tokens.peek().is(",");
            int end = tokens.peek().is(";") ? tokens.peek().end() : span.end();
            map.sites.add(new SourceMap.Site(chained, span, end, listed ? Setting.LIST : setting, place));
        } while (tokens.accept(","));
    }

    private void simple(List<Statement> into, Declarer declarer, List<Assignment> chained) {
        Token first = tokens.peek();
        Token sign = first.is("++") || first.is("--") ? tokens.take() : null;
        Token target = tokens.peek();
        if (target.kind() != Token.Kind.NAME || Vocabulary.isKeyword(target.text())) {
            throw tokens.unexpected(Message.of("rule.wanted.statement"));
        }
        String name = Vocabulary.canonical(tokens.take().text());
        if (declarer.present()) {
            symbols.declare(name, annotation().filter(Vocabulary::isIntegerType).orElse(declarer.integerType()));
        }
        Token next = tokens.peek();
        if (sign == null && !declarer.present() && (next.is("++") || next.is("--"))) {
            sign = tokens.take();
        }
        Statement.Assign written;
        Span head = new Span(target.start(), sign == null ? next.start() : target.end());
        Optional<Span> value = Optional.empty();
        if (sign != null) {
            written = new Statement.Assign(first.position(), name, sign.is("++") ? "+=" : "-=", new Expr.Constant(1));
        } else if (Vocabulary.isAssignment(next)) {
            tokens.take();
            int start = tokens.peek().start();
            written = new Statement.Assign(first.position(), name, next.text(), assigned(into, chained));
            value = Optional.of(tokens.since(start));
            expressions.warnIfPower(next, List.of(written.value()));
        } else if (declarer.present()) {
            into.add(new Statement.Declare(first.position(), name));
            return;
        } else {
            if (next.is("(") && !KeyParser.isCall(target.text())) {
                ExprParser.function(target);
            }
            throw tokens.unexpected(Message.of("rule.wanted.assignment", Names.quote(name)));
        }
        symbols.assign(name);
        Optional<Token> integerType = symbols.integerType(name);
        Statement.Assign parsed = integerType.isPresent() ? truncated(written) : written;
        into.add(parsed);
        chained.add(new Assignment(parsed, written, head, value, integerType));
    }

    /** What an assignment to an integer variable does. */
    private static Statement.Assign truncated(Statement.Assign assign) {
        Expr value = assign.value();
        if (!assign.operator().equals("=")) {
            value = new Expr.Chain(
                    List.of(new Expr.Variable(assign.position(), assign.name()), value),
                    List.of(assign.operator().replace("=", "")));
        }
        return new Statement.Assign(
                assign.position(),
                assign.name(),
                "=",
                needsNoTruncation(value) ? value : new Expr.Call(Builtin.TRUNC, List.of(value)));
    }

    /** Whether a value is a whole constant, or is truncated already. */
    static boolean needsNoTruncation(Expr value) {
        if (value instanceof Expr.Unary unary) {
            return unary.operand() instanceof Expr.Constant && needsNoTruncation(unary.operand());
        }
        return value instanceof Expr.Constant constant
                ? constant.value() == Math.rint(constant.value())
                : value instanceof Expr.Call call && call.function() == Builtin.TRUNC;
    }

    /** The right-hand side. In {@code x = y = 0} the inner assignment becomes a statement of its own. */
    private Expr assigned(List<Statement> into, List<Assignment> chained) {
        Token inner = tokens.peek();
        if (inner.kind() != Token.Kind.NAME || !tokens.peek(1).is("=")) {
            return expressions.whole();
        }
        return tokens.nested(() -> {
            simple(into, Declarer.NONE, chained);
            return new Expr.Variable(inner.position(), Vocabulary.canonical(inner.text()));
        });
    }

    /** The type in TypeScript's and GDScript's {@code : number}. */
    private Optional<Token> annotation() {
        if (!tokens.peek().is(":") || tokens.peek(1).kind() != Token.Kind.NAME) {
            return Optional.empty();
        }
        tokens.take();
        return Optional.of(tokens.take());
    }
}
