package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Parses expressions, with the precedence of C, and warns of operators that do not do what they seem to. */
final class ExprParser {
    private final TokenCursor tokens;
    private final Symbols symbols;
    private final SourceMap map;
    private final Set<Text> warnings = new LinkedHashSet<>();

    /** The expressions whose type is an integer in C#, Java and GDScript. */
    private final Set<Expr> integers = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The integer divisions in this statement. Each makes the tree one level deeper. */
    private int divisions;

    ExprParser(TokenCursor tokens, Symbols symbols, SourceMap map) {
        this.tokens = tokens;
        this.symbols = symbols;
        this.map = map;
    }

    List<Text> warnings() {
        return List.copyOf(warnings);
    }

    /** An expression that is not part of another. */
    Expr whole() {
        divisions = 0;
        return expression();
    }

    private Expr expression() {
        int start = tokens.peek().start();
        Expr condition = chain(0);
        if (!tokens.accept("?")) {
            return condition;
        }
        Expr then = tokens.nested(this::expression);
        tokens.expect(":");
        Expr otherwise = tokens.nested(this::expression);
        var choice = new Expr.Conditional(condition, then, otherwise);
        return written(integerIf(areIntegers(List.of(then, otherwise)), choice), start, Vocabulary.CHOICE);
    }

    private Expr written(Expr expr, int start, int level) {
        map.expressions.add(new SourceMap.Written(expr, tokens.since(start), level));
        return expr;
    }

    private Expr integerIf(boolean isInteger, Expr expr) {
        if (isInteger && symbols.dividesWholeNumbers()) {
            integers.add(expr);
        }
        return expr;
    }

    private boolean areIntegers(List<Expr> parts) {
        return integers.containsAll(parts);
    }

    /** Operators of this precedence or tighter. */
    private Expr chain(int loosest) {
        int start = tokens.peek().start();
        Expr left = unary();
        for (int level = nextLevel(); level >= loosest; level = nextLevel()) {
            left = written(rest(left, level), start, level);
        }
        return left;
    }

    /** The operators of one precedence that follow a first operand. */
    private Expr rest(Expr first, int level) {
        var operands = new ArrayList<>(List.of(first));
        var operators = new ArrayList<String>();
        boolean integer = integers.contains(first);
        while (nextLevel() == level) {
            Token operator = tokens.take();
            Expr operand = chain(level + 1);
            warnIfPower(operator, List.of(operands.get(operands.size() - 1), operand));
            operators.add(operator.text());
            operands.add(operand);
            integer &= integers.contains(operand);
            if (integer && operator.is("/") && !dividesEvenly(operands)) {
                Expr quotient =
                        integerDivision(operator, new Expr.Chain(List.copyOf(operands), List.copyOf(operators)));
                operators.clear();
                operands.clear();
                operands.add(quotient);
            }
        }
        return integerIf(
                integer,
                operators.isEmpty() ? operands.get(0) : new Expr.Chain(List.copyOf(operands), List.copyOf(operators)));
    }

    private static boolean dividesEvenly(List<Expr> operands) {
        return operands.size() == 2
                && operands.get(0) instanceof Expr.Constant dividend
                && operands.get(1) instanceof Expr.Constant divisor
                && dividend.value() % divisor.value() == 0;
    }

    private Expr integerDivision(Token operator, Expr quotient) {
        if (++divisions > Rule.DEEPEST) {
            throw operator.position().error("rule.error.deep", Rule.DEEPEST);
        }
        warnings.add(Message.of("rule.warning.division", operator.position().line()));
        return new Expr.Call(Builtin.TRUNC, List.of(quotient));
    }

    /** Warns if an operator is exclusive or, and its operands show that a power was meant. */
    void warnIfPower(Token operator, List<Expr> operands) {
        if ((operator.is("^") || operator.is("^=")) && operands.stream().anyMatch(this::isFractional)) {
            warnings.add(Message.of("rule.warning.power", operator.position().line()));
        }
    }

    /** Whether it is arithmetic on a fraction or the step. */
    private boolean isFractional(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value() != Math.rint(constant.value());
        }
        if (expr instanceof Expr.Variable variable) {
            return Vocabulary.DT.contains(variable.name())
                    || (variable.name().equals("step") && !symbols.isAssigned("step"));
        }
        boolean arithmetic = expr instanceof Expr.Chain chain
                ? Vocabulary.level(chain.operators().get(0)) >= Vocabulary.level("+")
                : expr instanceof Expr.Unary unary && unary.operator().equals("-");
        return arithmetic && expr.parts().stream().anyMatch(this::isFractional);
    }

    private int nextLevel() {
        return tokens.peek().kind() == Token.Kind.SYMBOL
                ? Vocabulary.level(tokens.peek().text())
                : -1;
    }

    private Expr unary() {
        Token token = tokens.peek();
        Expr expr;
        if (token.is("-") || token.is("+") || token.is("!") || token.is("~")) {
            tokens.take();
            Expr operand = tokens.nested(this::unary);
            expr = integerIf(integers.contains(operand), new Expr.Unary(token.text(), operand));
        } else if (startsCast()) {
            tokens.take();
            Token type = tokens.take();
            tokens.take();
            expr = cast(type, tokens.nested(this::unary));
        } else {
            Expr base = primary();
            expr = tokens.accept("**") ? new Expr.Call(Builtin.POW, List.of(base, tokens.nested(this::unary))) : base;
        }
        return written(expr, token.start(), Vocabulary.UNARY);
    }

    /** A type such as {@code long} is no keyword, so in brackets it is a cast only if a value follows on its line. */
    private boolean startsCast() {
        Token type = tokens.peek(1);
        if (!tokens.peek().is("(") || !tokens.peek(2).is(")")) {
            return false;
        }
        Token value = tokens.peek(3);
        return type.is("int")
                || type.is("float")
                || type.is("double")
                || (Vocabulary.isIntegerType(type)
                        && value.position().line() == type.position().line()
                        && !value.is("else")
                        && (value.is("(") || value.kind() == Token.Kind.NAME || value.kind() == Token.Kind.NUMBER));
    }

    private Expr cast(Token type, Expr value) {
        if (Vocabulary.isIntegerType(type)) {
            return integerIf(true, new Expr.Call(Builtin.TRUNC, List.of(value)));
        }
        integers.remove(value);
        return value;
    }

    private Expr primary() {
        Token token = tokens.peek();
        if (token.is("(")) {
            return bracketed();
        }
        if (token.kind() == Token.Kind.NUMBER) {
            return number(tokens.take());
        }
        if (token.is("true") || token.is("false")) {
            return new Expr.Constant(tokens.take().is("true") ? 1 : 0);
        }
        if ((token.is("int") || token.is("float")) && tokens.peek(1).is("(")) {
            return cast(tokens.take(), bracketed());
        }
        if (token.kind() != Token.Kind.NAME || Vocabulary.isKeyword(token.text())) {
            throw tokens.unexpected(Message.of("rule.wanted.value"));
        }
        tokens.take();
        if (Vocabulary.DT_GETTERS.contains(token.text())) {
            tokens.expect("(");
            tokens.expect(")");
            return new Expr.Variable(token.position(), "dt");
        }
        if (tokens.peek().is("(") && !tokens.startsLine()) {
            return KeyParser.isCall(token.text()) ? new KeyParser(tokens).call(token) : call(token);
        }
        return KeyParser.property(token)
                .filter(key -> !symbols.isAssigned(token.text()))
                .orElseGet(() -> variable(token));
    }

    private Expr number(Token token) {
        double value = Double.parseDouble(token.text());
        if (Double.isInfinite(value)) {
            throw token.position().error("rule.error.huge", Names.quote(token.text()));
        }
        // A token's text lacks the suffix of 60f.
        boolean digitsOnly = token.text().length() == token.end() - token.start()
                && token.text().chars().allMatch(Character::isDigit);
        return integerIf(digitsOnly, new Expr.Constant(value));
    }

    private Expr variable(Token name) {
        Expr value = symbols.read(name.text(), name.position());
        return integerIf(
                value instanceof Expr.Variable variable
                        && symbols.integerType(variable.name()).isPresent(),
                value);
    }

    private Expr bracketed() {
        tokens.expect("(");
        Expr inner = tokens.nested(this::expression);
        tokens.expect(")");
        return inner;
    }

    static Builtin function(Token name) {
        return Builtin.named(name.text()).orElseThrow(() -> {
            String quoted = Names.quote(name.text());
            String all = String.join(" ", Builtin.spellings());
            return Names.nearest(Builtin.withoutLibrary(name.text()), Builtin.spellings())
                    .map(near -> name.position().error("rule.error.function", quoted, near, all))
                    .orElseGet(() -> name.position().error("rule.error.function.far", quoted, all));
        });
    }

    private Expr call(Token name) {
        Builtin function = function(name);
        map.functions.putIfAbsent(function, name.text());
        tokens.expect("(");
        var arguments = new ArrayList<Expr>();
        if (!tokens.peek().is(")")) {
            do {
                arguments.add(tokens.nested(this::expression));
            } while (tokens.accept(","));
        }
        tokens.expect(")");
        if (arguments.size() < function.least || arguments.size() > function.most) {
            throw name.position().error("rule.error.arguments", name.text(), function.least, arguments.size());
        }
        return new Expr.Call(function, List.copyOf(arguments));
    }
}
