package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.rule.SourceMap.Place;
import dtlab.core.script.rule.SourceMap.Span;
import dtlab.core.script.rule.SourceMap.Written;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the expressions that replace one span of a rule. What the span already has keeps its text. */
final class SourcePrinter extends Printer {
    private final String source;
    private final Parser parsed;
    private final Dialect dialect;
    private final Place place;
    private final Map<Expr, Piece> kept = new HashMap<>();

    SourcePrinter(String source, Parser parsed, Dialect dialect, Span span, Place place) {
        this.source = source;
        this.parsed = parsed;
        this.dialect = dialect;
        this.place = place;
        for (Written written : parsed.map.expressions) {
            String text = span.contains(written.span()) ? written.span().in(source) : "";
            if (!List.of("", "true", "false").contains(text)) {
                kept.putIfAbsent(written.expr().withoutPositions(), new Piece(text, written.level()));
            }
        }
    }

    @Override
    Piece piece(Expr expr) {
        Piece same = kept.get(expr.withoutPositions());
        if (same != null) {
            return same;
        }
        if (expr instanceof Expr.Constant constant) {
            return number(constant.value());
        }
        if (expr instanceof Expr.Variable variable) {
            return variable(variable.name());
        }
        if (expr instanceof Expr.Chain chain) {
            return chain(chain);
        }
        if (expr instanceof Expr.Call call) {
            Builtin function = call.function();
            String name = parsed.map.functions.getOrDefault(function, dialect.spell(function));
            boolean cast = dialect.widens(function) && name.startsWith("Math.");
            return called(cast ? "(float) " + name : name, call.arguments());
        }
        return super.piece(expr);
    }

    private Piece number(double value) {
        String text = Numbers.exact(value);
        return Piece.tight(dialect.marksFloats() && !isDigits(text) ? text + "f" : text);
    }

    private static boolean isDigits(String number) {
        return number.chars().allMatch(c -> c == '-' || Character.isDigit(c));
    }

    /** A variable as the file spells it. */
    Piece variable(String name) {
        if (name.equals("dt") && place.dtAssigned()) {
            return Piece.tight(name);
        }
        Optional<Header.Alias> alias = alias(name);
        if (alias.isPresent()) {
            Piece parameter = Piece.tight(alias.get().name());
            return alias.get().scale() == 1
                    ? parameter
                    : joined(List.of(parameter, number(alias.get().scale())), List.of("/"));
        }
        Optional<Header> header = place.header();
        if (name.equals("dt") && parsed.symbols.language().engine().equals(Header.UNITY)) {
            boolean fixed =
                    header.filter(it -> it.phase() == Header.Phase.FIXED).isPresent();
            return Piece.tight(fixed ? "Time.fixedDeltaTime" : "Time.deltaTime");
        }
        if (name.equals("dt")
                && header.filter(it -> it.parameters().contains("gameTime")).isPresent()) {
            return Piece.tight("(float) gameTime.ElapsedGameTime.TotalSeconds");
        }
        return Piece.tight(
                spelledElsewhere(name).orElse(dialect == Dialect.UNITY && name.equals("dt") ? "Time.deltaTime" : name));
    }

    /** The header's name for {@code dt} or {@code t}. Once the block changes that, Phaser still has the step elsewhere. */
    private Optional<Header.Alias> alias(String base) {
        Optional<Header.Alias> alias = place.header().stream()
                .flatMap(header -> header.aliases().stream())
                .filter(it -> it.base().equals(base))
                .findFirst();
        if (alias.isEmpty() || !parsed.symbols.isAssigned(alias.get().name())) {
            return alias;
        }
        if (base.equals("dt") && parsed.symbols.language().engine().equals(Header.PHASER)) {
            return Optional.of(new Header.Alias(Vocabulary.PHASER_DELTA, base, Header.MILLIS));
        }
        return alias.filter(it -> it.scale() == 1);
    }

    /** Another block's parameter is left out, since it means nothing here. */
    private Optional<String> spelledElsewhere(String name) {
        List<String> parameters = parsed.symbols.headers().stream()
                .flatMap(header -> header.parameters().stream())
                .toList();
        var read = parsed.map.expressions.stream()
                .filter(written -> written.expr() instanceof Expr.Variable variable
                        && variable.name().equals(name))
                .map(written -> written.span().in(source));
        var assigned = parsed.map.sites.stream()
                .flatMap(site -> site.assignments().stream())
                .map(assignment -> assignment.head().in(source).strip())
                .filter(head -> Vocabulary.canonical(head).equals(name));
        return Stream.concat(read, assigned)
                .filter(text -> !parameters.contains(text))
                .findFirst();
    }

    private Piece chain(Expr.Chain chain) {
        var operands = new ArrayList<>(pieces(chain.operands()));
        var operators = new ArrayList<>(chain.operators());
        if (parsed.symbols.dividesWholeNumbers()) {
            keepFractions(chain, operands);
        }
        foldMillis(chain, operands, operators);
        // A product that starts with a product needs no brackets, as the operators apply from the left anyway.
        if (!operators.isEmpty() && operands.get(0).level() == Vocabulary.level(operators.get(0))) {
            operands.set(0, Piece.tight(operands.get(0).text()));
        }
        return joined(operands, operators);
    }

    /** Makes a divisor a float where the division would otherwise be one of integers. */
    private void keepFractions(Expr.Chain chain, List<Piece> operands) {
        for (int i = 1; i < operands.size() && mayBeInteger(chain.operands().get(i - 1)); i++) {
            if (chain.operators().get(i - 1).equals("/")
                    && mayBeInteger(chain.operands().get(i))) {
                Piece divisor = operands.get(i);
                boolean gdScript = dialect == Dialect.GDSCRIPT;
                if (!(chain.operands().get(i) instanceof Expr.Constant constant)) {
                    String cast =
                            gdScript ? "float(" + divisor.text() + ")" : "(float) " + divisor.within(Vocabulary.UNARY);
                    operands.set(i, Piece.tight(cast));
                } else if (isDigits(divisor.text().replace("(", "").replace(")", ""))) {
                    operands.set(i, Piece.tight(Numbers.exact(constant.value()) + (gdScript ? ".0" : "f")));
                }
                return;
            }
        }
    }

    private boolean mayBeInteger(Expr expr) {
        if (expr instanceof Expr.Variable variable) {
            return parsed.symbols.isEverInteger(variable.name());
        }
        if (expr instanceof Expr.Constant || expr instanceof Expr.Call) {
            return Parser.needsNoTruncation(expr);
        }
        List<Expr> values =
                expr instanceof Expr.Conditional choice ? List.of(choice.then(), choice.otherwise()) : expr.parts();
        return values.stream().allMatch(this::mayBeInteger);
    }

    /** Where the step is in milliseconds, writes {@code 60 * dt} as {@code 0.06 * delta}. */
    private void foldMillis(Expr.Chain chain, List<Piece> operands, List<String> operators) {
        Optional<Header.Alias> step = alias("dt").filter(alias -> alias.scale() != 1 && !place.dtAssigned());
        if (step.isEmpty() || operators.contains("%") || Vocabulary.level(operators.get(0)) != Vocabulary.level("*")) {
            return;
        }
        int dt = -1;
        int factor = -1;
        for (int i = 0; i < operands.size(); i++) {
            Expr operand = chain.operands().get(i);
            if (i > 0 && operators.get(i - 1).equals("/")) {
                continue;
            }
            dt = operand instanceof Expr.Variable variable && variable.name().equals("dt") ? i : dt;
            factor = Double.isNaN(literal(operand)) ? factor : i;
        }
        if (dt < 0 || factor < 0) {
            return;
        }
        operands.set(dt, Piece.tight(step.get().name()));
        // Moving the decimal point in the text gives 0.0007 where dividing would give 0.0006999999999999999.
        double value = literal(chain.operands().get(factor));
        String digits = Numbers.exact(value);
        double scaled = digits.contains("e") || digits.contains("E")
                ? value / Header.MILLIS
                : Double.parseDouble(digits + "e-3");
        if (scaled == 1 && (factor > 0 || operators.get(0).equals("*"))) {
            operands.remove(factor);
            operators.remove(Math.max(0, factor - 1));
        } else {
            operands.set(factor, number(scaled));
        }
    }

    /** The value of a number with or without a minus; NaN for anything else. */
    private static double literal(Expr expr) {
        if (expr instanceof Expr.Unary unary && unary.operator().equals("-")) {
            return -literal(unary.operand());
        }
        return expr instanceof Expr.Constant constant ? constant.value() : Double.NaN;
    }
}
