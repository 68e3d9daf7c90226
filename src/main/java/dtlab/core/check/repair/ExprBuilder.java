package dtlab.core.check.repair;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds the expressions of a fix as a person would write them, with the constants worked out. */
final class ExprBuilder {
    static final Expr DT = variable("dt");
    static final Expr ONE = number(1);

    /** How many frames at 60 FPS a step is worth. */
    static final Expr FRAMES = times(number(60), DT);

    private ExprBuilder() {}

    /** Without the last digits, which only rounding put there. */
    static Expr number(double value) {
        return new Expr.Constant(
                Double.isFinite(value)
                        ? Numbers.round(new BigDecimal(value), 12).doubleValue()
                        : value);
    }

    /** A measured number, with as many digits as a person would type. */
    static Expr measured(double value) {
        return new Expr.Constant(
                Double.isFinite(value) ? Numbers.round(new BigDecimal(value), 6).doubleValue() : value);
    }

    static Expr variable(String name) {
        return new Expr.Variable(SourcePosition.NOWHERE, name);
    }

    /** The whole new value: {@code x + 3} for {@code x += 3}. */
    static Expr expanded(Statement.Assign assign) {
        return assign.operator().equals("=")
                ? assign.value()
                : new Expr.Chain(
                        List.of(variable(assign.name()), assign.value()),
                        List.of(assign.operator().replace("=", "")));
    }

    static Expr substitute(Expr expr, String name, Expr replacement) {
        return is(expr, name)
                ? replacement
                : expr.withParts(expr.parts().stream()
                        .map(part -> substitute(part, name, replacement))
                        .toList());
    }

    /** An amount per design frame as the amount for this step. */
    static Expr perStep(Expr amount) {
        return product(List.of(amount, FRAMES));
    }

    /** What is left after this step, of what keeps a share in each design frame. */
    static Expr keeping(Expr share) {
        return call(Builtin.POW, share, FRAMES);
    }

    static boolean isSum(Expr expr) {
        return expr instanceof Expr.Chain chain
                && List.of("+", "-").contains(chain.operators().get(0));
    }

    static Expr call(Builtin function, Expr... arguments) {
        return new Expr.Call(function, List.of(arguments));
    }

    /** {@code a - -2 * b} comes out as {@code a + 2 * b}. */
    static Expr join(Expr left, String operator, Expr right) {
        if (List.of("+", "-").contains(operator)
                && factors(right).get(0) instanceof Expr.Constant first
                && first.value() < 0) {
            return join(left, operator.equals("+") ? "-" : "+", times(number(-1), right));
        }
        if (left instanceof Expr.Chain sum && isSum(sum) && List.of("+", "-").contains(operator)) {
            return new Expr.Chain(
                    Stream.concat(sum.operands().stream(), Stream.of(right)).toList(),
                    Stream.concat(sum.operators().stream(), Stream.of(operator)).toList());
        }
        return new Expr.Chain(List.of(left, right), List.of(operator));
    }

    static Expr oneMinus(Expr expr) {
        return expr instanceof Expr.Constant constant ? number(1 - constant.value()) : join(ONE, "-", expr);
    }

    /** The factors of a product; anything else is its own only factor. */
    static List<Expr> factors(Expr expr) {
        if (expr instanceof Expr.Unary unary
                && unary.operator().equals("-")
                && unary.operand() instanceof Expr.Constant constant) {
            return List.of(number(-constant.value()));
        }
        if (!(expr instanceof Expr.Chain chain)
                || isReciprocal(chain)
                || !List.of("*", "/").containsAll(chain.operators())) {
            return List.of(expr);
        }
        var factors = new ArrayList<>(factors(chain.operands().get(0)));
        for (int i = 1; i < chain.operands().size(); i++) {
            Expr operand = chain.operands().get(i);
            if (chain.operators().get(i - 1).equals("*")) {
                factors.addAll(factors(operand));
            } else if (operand instanceof Expr.Constant divisor && divisor.value() != 0) {
                factors.add(new Expr.Constant(1 / divisor.value()));
            } else {
                factors.add(new Expr.Chain(List.of(ONE, operand), List.of("/")));
            }
        }
        return factors;
    }

    static boolean isReciprocal(Expr expr) {
        return expr instanceof Expr.Chain chain
                && chain.operators().equals(List.of("/"))
                && chain.operands().get(0).equals(ONE)
                && !(chain.operands().get(1) instanceof Expr.Constant);
    }

    static Expr times(Expr left, Expr right) {
        return product(List.of(left, right));
    }

    /** The constants become one, in the place of the first. */
    static Expr product(List<Expr> parts) {
        var factors = new ArrayList<Expr>();
        double scale = 1;
        int firstConstant = -1;
        for (Expr part : parts) {
            for (Expr factor : factors(part)) {
                if (factor instanceof Expr.Constant constant) {
                    scale *= constant.value();
                    firstConstant = firstConstant < 0 ? factors.size() : firstConstant;
                } else {
                    factors.add(factor);
                }
            }
        }
        if (scale != 1 || factors.isEmpty()) {
            factors.add(Math.max(0, firstConstant), number(scale));
        }
        return factors.size() == 1
                ? factors.get(0)
                : new Expr.Chain(factors, Collections.nCopies(factors.size() - 1, "*"));
    }

    static boolean is(Expr expr, String name) {
        return expr instanceof Expr.Variable variable && variable.name().equals(name);
    }

    static boolean reads(Expr expr, String name) {
        return contains(expr, part -> is(part, name));
    }

    static boolean contains(Expr expr, Predicate<Expr> test) {
        for (Expr part : expr.parts()) {
            if (contains(part, test)) {
                return true;
            }
        }
        return test.test(expr);
    }

    /** {@code x = x + 3} as {@code x += 3}; any other assignment as it is. */
    static Statement.Assign compound(Statement.Assign assign) {
        if (!assign.operator().equals("=") || !(assign.value() instanceof Expr.Chain chain)) {
            return assign;
        }
        List<String> operators = chain.operators();
        for (int i = 0; i < chain.operands().size(); i++) {
            String operator = operators.get(Math.max(0, i - 1));
            boolean commutes = (operator.equals("+") || operator.equals("*")) && !operators.contains("%");
            if (is(chain.operands().get(i), assign.name())
                    && (commutes || (i == 0 && operators.size() == 1 && "-/".contains(operator)))) {
                List<Expr> rest = without(chain.operands(), i);
                Expr value =
                        rest.size() == 1 ? rest.get(0) : new Expr.Chain(rest, without(operators, Math.max(0, i - 1)));
                return new Statement.Assign(assign.position(), assign.name(), operator + "=", value);
            }
        }
        return assign;
    }

    static Expr withPart(Expr expr, int index, Expr part) {
        return expr.withParts(with(expr.parts(), index, part));
    }

    static <T> List<T> with(List<T> list, int index, T item) {
        var copy = new ArrayList<>(list);
        copy.set(index, item);
        return copy;
    }

    static <T> List<T> without(List<T> list, int index) {
        var copy = new ArrayList<>(list);
        copy.remove(index);
        return copy;
    }
}
