package dtlab.core.check;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Offers every way in which a {@link Remedy} could apply to one assignment or condition. */
final class Rewrites {
    /** A clamp that only a real stall reaches. */
    private static final double LOOSE_CLAMP = 0.25;

    /** Longer chains are left alone: nobody writes them by hand, and each rewrite copies them. */
    private static final int LONGEST_CHAIN = 32;

    /** What each step adds to a variable, where that is a multiple of dt. */
    private final Map<String, Statement.Assign> increments = new HashMap<>();

    Rewrites(List<Statement> update) {
        for (Statement statement : update) {
            if (statement instanceof Statement.Assign assign
                    && ExprBuilder.reads(assign.value(), "dt")
                    && adds(ExprBuilder.compound(assign))) {
                increments.put(assign.name(), ExprBuilder.compound(assign));
            }
        }
    }

    private static boolean adds(Statement.Assign assign) {
        return assign.operator().equals("+=") || assign.operator().equals("-=");
    }

    /** {@code guard} is the condition under which the assignment runs. */
    void of(Statement.Assign written, @Nullable Expr guard, BiConsumer<Remedy, Statement> out) {
        Statement.Assign assign = ExprBuilder.compound(written);
        Expr value = assign.value();
        BiConsumer<Remedy, Expr> offer = (remedy, other) ->
                out.accept(remedy, new Statement.Assign(assign.position(), assign.name(), assign.operator(), other));
        if (adds(assign)) {
            offer.accept(Remedy.PER_SECOND, ExprBuilder.product(List.of(value, ExprBuilder.FRAMES)));
            List<Expr> factors = ExprBuilder.factors(value);
            for (int i = 0; i < factors.size() && factors.size() > 1 && factors.size() <= LONGEST_CHAIN; i++) {
                Expr factor = factors.get(i);
                Expr rest = ExprBuilder.product(ExprBuilder.without(factors, i));
                if (ExprBuilder.reads(factor, assign.name())) {
                    offer.accept(Remedy.SMOOTHING, ExprBuilder.times(factor, ExprBuilder.smoothing(rest)));
                } else if (factor instanceof Expr.Variable speed && increments.containsKey(speed.name())) {
                    Expr half = ExprBuilder.times(
                            ExprBuilder.number(0.5),
                            increments.get(speed.name()).value());
                    for (String sign : List.of("+", "-")) {
                        offer.accept(Remedy.MIDPOINT, ExprBuilder.times(ExprBuilder.join(speed, sign, half), rest));
                    }
                }
            }
        } else if (assign.operator().equals("*=") || assign.operator().equals("/=")) {
            offer.accept(
                    Remedy.DECAY,
                    ExprBuilder.reads(value, "dt")
                            ? exponential(value)
                            : ExprBuilder.call(Builtin.POW, value, ExprBuilder.FRAMES));
        } else if (assign.operator().equals("=")
                && guard instanceof Expr.Chain test
                && test.operands().size() == 2
                && ExprBuilder.is(test.operands().get(0), assign.name())) {
            // A timer that counts down is set to its period, and one that counts up is tested against it.
            out.accept(Remedy.REMAINDER, new Statement.Assign(assign.position(), assign.name(), "+=", value));
            out.accept(
                    Remedy.REMAINDER,
                    new Statement.Assign(
                            assign.position(),
                            assign.name(),
                            "-=",
                            test.operands().get(1)));
        }
        within(value, offer);
    }

    /** {@code 1 - k * dt} is the start of the series of {@code exp(-k * dt)}. */
    private static Expr exponential(Expr factor) {
        if (factor instanceof Expr.Chain sum
                && sum.operands().size() == 2
                && sum.operands().get(0).equals(ExprBuilder.ONE)) {
            return ExprBuilder.call(
                    Builtin.EXP,
                    ExprBuilder.times(
                            ExprBuilder.number(sum.operators().get(0).equals("-") ? -1 : 1),
                            sum.operands().get(1)));
        }
        return ExprBuilder.call(Builtin.POW, ExprBuilder.join(factor, "/", ExprBuilder.FRAMES), ExprBuilder.FRAMES);
    }

    /** Rewrites of an expression or of anything inside it. */
    static void within(Expr expr, BiConsumer<Remedy, Expr> out) {
        List<Expr> parts = expr.parts();
        if (parts.size() > LONGEST_CHAIN) {
            return;
        }
        if (expr instanceof Expr.Call call) {
            ofCall(call, out);
        } else if (expr instanceof Expr.Chain chain) {
            ofChain(chain, out);
        }
        for (int i = 0; i < parts.size(); i++) {
            int index = i;
            within(parts.get(i), (remedy, part) -> out.accept(remedy, ExprBuilder.withPart(expr, index, part)));
        }
    }

    private static void ofCall(Expr.Call call, BiConsumer<Remedy, Expr> out) {
        List<Expr> arguments = call.arguments();
        switch (call.function()) {
            case LERP, CLAMPED_LERP ->
                out.accept(Remedy.SMOOTHING, ExprBuilder.withPart(call, 2, ExprBuilder.smoothing(arguments.get(2))));
            case FLOOR, CEIL, ROUND, TRUNC -> out.accept(Remedy.FRACTION, arguments.get(0));
            case MIN, CLAMP -> {
                if (arguments.size() > 1 && ExprBuilder.reads(call, "dt")) {
                    int bound = ExprBuilder.reads(arguments.get(0), "dt") ? arguments.size() - 1 : 0;
                    out.accept(Remedy.CLAMP, ExprBuilder.withPart(call, bound, ExprBuilder.number(LOOSE_CLAMP)));
                }
            }
            default -> {}
        }
    }

    private static void ofChain(Expr.Chain chain, BiConsumer<Remedy, Expr> out) {
        List<Expr> factors = ExprBuilder.factors(chain);
        int dt = factors.size() - 1;
        while (dt >= 0 && !ExprBuilder.is(factors.get(dt), "dt")) {
            dt--;
        }
        if (dt >= 0) {
            Expr rest = ExprBuilder.product(ExprBuilder.without(factors, dt));
            boolean hasConstant = ExprBuilder.factors(rest).stream().anyMatch(Expr.Constant.class::isInstance);
            out.accept(
                    Remedy.EXTRA_DT,
                    hasConstant
                            ? ExprBuilder.times(rest, new Expr.Constant(1.0 / 60))
                            : ExprBuilder.join(rest, "/", ExprBuilder.number(60)));
        }
        String operator = chain.operators().get(0);
        if (chain.operands().size() == 2 && List.of("<", "<=", ">", ">=").contains(operator)) {
            for (int side = 0; side < 2; side++) {
                if (ExprBuilder.contains(
                        chain.operands().get(side),
                        part -> part instanceof Expr.Call call && call.function() == Builtin.RANDOM)) {
                    Expr bound = chain.operands().get(1 - side);
                    boolean below = operator.startsWith("<") == (side == 0);
                    out.accept(
                            Remedy.CHANCE,
                            ExprBuilder.withPart(
                                    chain,
                                    1 - side,
                                    below
                                            ? ExprBuilder.times(bound, ExprBuilder.FRAMES)
                                            : ExprBuilder.oneMinus(ExprBuilder.times(
                                                    ExprBuilder.oneMinus(bound), ExprBuilder.FRAMES))));
                }
            }
        }
    }
}
