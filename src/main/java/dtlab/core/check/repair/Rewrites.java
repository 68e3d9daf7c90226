package dtlab.core.check.repair;

import static dtlab.core.check.repair.ExprBuilder.DT;
import static dtlab.core.check.repair.ExprBuilder.FRAMES;
import static dtlab.core.check.repair.ExprBuilder.call;
import static dtlab.core.check.repair.ExprBuilder.factors;
import static dtlab.core.check.repair.ExprBuilder.join;
import static dtlab.core.check.repair.ExprBuilder.keeping;
import static dtlab.core.check.repair.ExprBuilder.measured;
import static dtlab.core.check.repair.ExprBuilder.number;
import static dtlab.core.check.repair.ExprBuilder.oneMinus;
import static dtlab.core.check.repair.ExprBuilder.perStep;
import static dtlab.core.check.repair.ExprBuilder.product;
import static dtlab.core.check.repair.ExprBuilder.times;
import static dtlab.core.check.repair.ExprBuilder.withPart;
import static dtlab.core.check.repair.ExprBuilder.without;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.check.compare.Scenario;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Offers every way in which a {@link Remedy} could apply to one assignment. */
final class Rewrites {
    /** A clamp that only a real stall reaches, in seconds. */
    private static final double LOOSE_CLAMP = 0.25;

    /** Longer chains are left alone: nobody writes them by hand, and each rewrite copies them. */
    static final int LONGEST_CHAIN = 32;

    /** Takes another expression for the one being looked at. */
    @FunctionalInterface
    private interface Offer {
        void of(Remedy remedy, Expr other, int doubt);
    }

    private final Edits edits;
    private final Dataflow flow;
    private final Statement.Assign assign;
    private final Probe probe;
    private final boolean ongoing;

    /** {@code assign} is the probe's assignment in the form that is rewritten. */
    Rewrites(Edits edits, Probe probe, Statement.Assign assign, boolean ongoing) {
        this.edits = edits;
        flow = edits.flow();
        this.probe = probe;
        this.assign = assign;
        this.ongoing = ongoing;
    }

    private void put(Remedy remedy, String operator, Expr value, int doubt) {
        edits.add(new Edit(remedy, new Statement.Assign(assign.position(), assign.name(), operator, value), doubt));
    }

    /** {@code guard} is the condition under which the assignment runs. */
    void offerAll(@Nullable Expr guard) {
        Offer offer = (remedy, other, doubt) -> put(remedy, assign.operator(), other, doubt);
        Expr value = assign.value();
        boolean timed = flow.isTimed(value);
        switch (assign.operator()) {
            case "+=", "-=" -> amount(value, offer);
            case "*=", "/=" -> share(value, false, offer);
            default -> {
                if (guard != null && flow.isState(assign.name())) {
                    remainder(guard);
                } else if (guard != null
                        && flow.isTimed(guard)
                        && flow.isTimed(ExprBuilder.variable(assign.name()))
                        && !timed) {
                    Expr own = ExprBuilder.variable(assign.name());
                    offer.of(Remedy.CLAMP, call(Builtin.MIN, own, looseClamp(own, value)), 0);
                }
                if (timed && !flow.isState(assign.name()) && !Double.isNaN(probe.constant(value))) {
                    share(value, true, offer);
                    share(value, false, offer);
                }
                blend();
            }
        }
        within(value, offer);
        double frozen = timed ? probe.constant(value) : Double.NaN;
        if (!Double.isNaN(frozen)
                && factors(value).stream()
                        .anyMatch(factor -> ExprBuilder.isReciprocal(factor) && flow.isTimed(factor))) {
            offer.of(Remedy.INVERTED, perStep(measured(frozen)), 0);
        }
        if (!Double.isNaN(frozen)
                && (assign.operator().equals("=") || !ongoing)
                && !factors(value).stream().anyMatch(Rewrites::isDt)) {
            offer.of(Remedy.EXTRA_DT, measured(frozen), 1);
        }
    }

    private static boolean isDt(Expr expr) {
        return ExprBuilder.is(expr, "dt");
    }

    /** Something that is added in every frame. */
    private void amount(Expr amount, Offer offer) {
        if (!ongoing) {
            return;
        }
        if (!flow.isTimed(amount)) {
            offer.of(Remedy.PER_SECOND, perStep(amount), 0);
        } else if (amount instanceof Expr.Chain sum
                && ExprBuilder.isSum(sum)
                && !sum.operands().stream().allMatch(flow::isTimed)) {
            offer.of(
                    Remedy.PER_SECOND,
                    sum.withParts(sum.operands().stream()
                            .map(term -> flow.isTimed(term) ? term : perStep(term))
                            .toList()),
                    0);
        }
        if (flow.isRandom(amount)) {
            Expr root = call(Builtin.SQRT, FRAMES);
            offer.of(Remedy.SPREAD, flow.isTimed(amount) ? join(amount, "/", root) : times(amount, root), 0);
        }
    }

    /** A share that is {@code closed} in every frame, as a lerp's weight is; or else one that is kept, as with friction. */
    private void share(Expr share, boolean closed, Offer offer) {
        Remedy remedy = closed ? Remedy.SMOOTHING : Remedy.DECAY;
        UnaryOperator<Expr> power = each -> closed ? oneMinus(keeping(oneMinus(each))) : keeping(each);
        double value = probe.constant(share);
        if (!ongoing || value <= 0 || (closed && value >= 1)) {
            return;
        }
        if (!flow.isTimed(share)) {
            offer.of(remedy, power.apply(share), 0);
            return;
        }
        // A share that got its dt on another line is better mended there.
        int doubt = ExprBuilder.reads(share, "dt") ? 0 : 1;
        if (closed) {
            offer.of(remedy, oneMinus(call(Builtin.EXP, times(number(-1), share))), doubt);
        } else if (share instanceof Expr.Chain sum
                && ExprBuilder.isSum(sum)
                && sum.operands().size() == 2
                && sum.operands().get(0).equals(ExprBuilder.ONE)) {
            // 1 - k * dt is the start of the series of exp(-k * dt).
            offer.of(
                    remedy,
                    call(
                            Builtin.EXP,
                            times(
                                    number(sum.operators().get(0).equals("-") ? -1 : 1),
                                    sum.operands().get(1))),
                    doubt);
        }
        if (!Double.isNaN(value)) {
            offer.of(remedy, power.apply(measured(value)), doubt);
        }
    }

    /** Smoothing written as a weighted mean, such as {@code x = 0.9 * x + 0.1 * target}. */
    private void blend() {
        if (!ongoing
                || !(assign.value() instanceof Expr.Chain sum)
                || !ExprBuilder.isSum(sum)
                || !ExprBuilder.reads(sum, assign.name())) {
            return;
        }
        double kept = probe.keptShare();
        if (Double.isNaN(kept)) {
            return;
        }
        double rest = probe.constant(ExprBuilder.substitute(sum, assign.name(), number(0)));
        List<Expr> others = sum.operands().stream()
                .filter(term -> !ExprBuilder.reads(term, assign.name()))
                .toList();
        if (others.size() == 1 || !Double.isNaN(rest)) {
            boolean named = others.size() == 1
                    && (Double.isNaN(rest)
                            || !(flow.isTimed(others.get(0)) || sum.operators().contains("-")));
            Expr target =
                    named ? times(others.get(0), number(1 / (1 - measuredValue(kept)))) : measured(rest / (1 - kept));
            put(
                    Remedy.SMOOTHING,
                    "=",
                    call(Builtin.LERP, ExprBuilder.variable(assign.name()), target, oneMinus(keeping(measured(kept)))),
                    0);
        }
    }

    private static double measuredValue(double value) {
        return ((Expr.Constant) measured(value)).value();
    }

    /** A timer that counts down is set to its period, and one that counts up is tested against it. */
    private void remainder(Expr guard) {
        if (!flow.ingredients(guard).contains(assign.name())) {
            return;
        }
        double jump = probe.last(join(assign.value(), "-", ExprBuilder.variable(assign.name())));
        if (jump > 0) {
            put(Remedy.REMAINDER, "+=", assign.value(), 0);
        }
        guard.walk(part -> {
            if (jump < 0
                    && part instanceof Expr.Chain test
                    && test.operands().size() == 2
                    && Edits.ORDERS.contains(test.operators().get(0))
                    && test.operands().stream().anyMatch(side -> ExprBuilder.is(side, assign.name()))) {
                put(
                        Remedy.REMAINDER,
                        "-=",
                        test.operands().get(ExprBuilder.is(test.operands().get(0), assign.name()) ? 1 : 0),
                        0);
            }
        });
        // At the design rate the period is rounded up to whole frames, and that is the one that the author has seen.
        if (Double.isFinite(jump) && jump != 0) {
            put(Remedy.REMAINDER, jump > 0 ? "+=" : "-=", measured(Math.abs(jump)), 0);
        }
    }

    /** In the unit of what is clamped, which may be milliseconds. */
    private Expr looseClamp(Expr clamped, Expr bound) {
        double perSecond = Scenario.DESIGN_FPS * probe.constant(clamped);
        return measured(LOOSE_CLAMP
                * (perSecond > 0 ? perSecond : bound instanceof Expr.Constant limit && limit.value() > 1 ? 1000 : 1));
    }

    /** Rewrites of an expression or of anything inside it. */
    private void within(Expr expr, Offer offer) {
        List<Expr> parts = expr.parts();
        if (parts.size() > LONGEST_CHAIN || edits.isFull()) {
            return;
        }
        if (expr instanceof Expr.Call call) {
            ofCall(call, offer);
        } else if (expr instanceof Expr.Chain sum && ExprBuilder.isSum(sum)) {
            ofSum(sum, offer);
        } else if (factors(expr).size() > 1) {
            ofProduct(factors(expr), offer);
        }
        Edits.ofTest(expr, flow, (remedy, other) -> offer.of(remedy, other, 0));
        for (int i = 0; i < parts.size(); i++) {
            int index = i;
            if (!isDt(parts.get(i))
                    && !(factors(expr).size() > 1 && factors(parts.get(i)).size() > 1)) {
                within(parts.get(i), (remedy, part, doubt) -> offer.of(remedy, withPart(expr, index, part), doubt));
            }
        }
    }

    private void ofCall(Expr.Call call, Offer offer) {
        List<Expr> arguments = call.arguments();
        switch (call.function()) {
            case LERP, CLAMPED_LERP ->
                share(
                        arguments.get(2),
                        true,
                        (remedy, other, doubt) -> offer.of(remedy, withPart(call, 2, other), doubt));
            case MOVE_TOWARDS ->
                amount(arguments.get(2), (remedy, other, doubt) -> offer.of(remedy, withPart(call, 2, other), doubt));
            case FLOOR, CEIL, ROUND, TRUNC, ROUND_TO_EVEN -> {
                if (feedsBack(arguments.get(0)) || flow.isTimed(arguments.get(0))) {
                    offer.of(Remedy.FRACTION, arguments.get(0), 0);
                }
            }
            case MIN, MAX, CLAMP -> {
                int timed = IntStream.range(0, arguments.size())
                        .filter(i -> flow.isTimed(arguments.get(i)))
                        .findFirst()
                        .orElse(-1);
                if (timed >= 0 && arguments.size() > 1 && call.function() != Builtin.MAX && !feedsBack(call)) {
                    int bound = timed == 0 ? arguments.size() - 1 : 0;
                    offer.of(
                            Remedy.CLAMP,
                            withPart(call, bound, looseClamp(arguments.get(timed), arguments.get(bound))),
                            0);
                } else if (timed < 0 && ongoing && feedsBack(call)) {
                    offer.of(Remedy.LIMITS, withLimitsPerStep(call), 0);
                }
            }
            default -> {}
        }
    }

    private Expr withLimitsPerStep(Expr expr) {
        if (!feedsBack(expr)) {
            return perStep(expr);
        }
        return expr instanceof Expr.Call call
                        && List.of(Builtin.MIN, Builtin.MAX, Builtin.CLAMP).contains(call.function())
                ? call.withParts(
                        call.arguments().stream().map(this::withLimitsPerStep).toList())
                : expr;
    }

    /** Whether an expression holds state that this assignment changes, at once or through temporaries. */
    private boolean feedsBack(Expr expr) {
        Set<String> held = flow.ingredients(expr);
        return flow.isState(assign.name())
                ? held.contains(assign.name())
                : held.stream()
                        .anyMatch(name -> flow.isState(name)
                                && flow.upstream(name, Integer.MAX_VALUE).contains(assign.name()));
    }

    /** A sum of the old value and more, as in {@code min(x + 7, 580)}. */
    private void ofSum(Expr.Chain sum, Offer offer) {
        List<Expr> terms = sum.operands();
        for (int own = 0; own < terms.size() && ongoing; own++) {
            if (terms.get(own) instanceof Expr.Variable
                    && feedsBack(terms.get(own))
                    && (own == 0 || sum.operators().get(own - 1).equals("+"))) {
                var scaled = new ArrayList<>(terms);
                for (int i = 0; i < terms.size(); i++) {
                    scaled.set(i, i == own || flow.isTimed(terms.get(i)) ? terms.get(i) : perStep(terms.get(i)));
                }
                if (!scaled.equals(terms)) {
                    offer.of(Remedy.PER_SECOND, sum.withParts(scaled), 0);
                }
                return;
            }
        }
    }

    private void ofProduct(List<Expr> factors, Offer offer) {
        for (int i = 0; i < factors.size() && factors.size() <= LONGEST_CHAIN; i++) {
            Expr factor = factors.get(i);
            Expr rest = product(without(factors, i));
            if (isDt(factor)) {
                withoutDt(rest, offer);
                steps(without(factors, i), offer);
            } else if (feedsBack(factor) && !feedsBack(rest)) {
                Offer scaled = (remedy, other, doubt) -> offer.of(remedy, times(factor, other), doubt);
                share(rest, true, scaled);
                share(rest, false, scaled);
            }
        }
    }

    /** A line of the form {@code x += vx * dt} is as it should be, so the dt that is too many is the one in vx. */
    private void withoutDt(Expr rest, Offer offer) {
        boolean hasConstant = factors(rest).stream().anyMatch(Expr.Constant.class::isInstance);
        boolean holdsState = flow.ingredients(rest).stream().anyMatch(flow::isState);
        if (ongoing
                && !flow.isTimed(rest)
                && (holdsState
                        || (flow.isState(assign.name())
                                && ExprBuilder.reads(ExprBuilder.expanded(assign), assign.name())))) {
            // A rate times dt, added up, is just what it should be.
            return;
        }
        int doubt = !flow.isTimed(rest) ? ongoing ? 1 : 0 : rest instanceof Expr.Variable ? 3 : 0;
        offer.of(
                Remedy.EXTRA_DT,
                hasConstant
                        ? times(rest, new Expr.Constant(1.0 / Scenario.DESIGN_FPS))
                        : join(rest, "/", number(Scenario.DESIGN_FPS)),
                doubt);
    }

    /** Better steps than {@code rate * dt}, for a rate that changes within the step. */
    private void steps(List<Expr> rate, Offer offer) {
        var decaying = new LinkedHashSet<>(List.of(assign.name()));
        for (int i = 0; i < rate.size(); i++) {
            if (rate.get(i) instanceof Expr.Variable speed && flow.isState(speed.name())) {
                decaying.add(speed.name());
                for (Expr change : edits.changesOf(speed.name())) {
                    double half = probe.constant(change) / 2;
                    for (String sign : List.of("+", "-")) {
                        Expr mean = join(speed, sign, times(number(0.5), change));
                        offer.of(Remedy.MIDPOINT, times(product(ExprBuilder.with(rate, i, mean)), DT), 0);
                        // The same, less the error that the author has seen at the design rate and tuned around.
                        Expr tuned = join(mean, sign.equals("+") ? "-" : "+", measured(half));
                        offer.of(Remedy.MIDPOINT, times(product(ExprBuilder.with(rate, i, tuned)), DT), 1);
                    }
                }
            }
        }
        for (String name : decaying) {
            for (double kept : edits.keptSharesOf(name)) {
                // The integral of the decay over the step, from its start and from its end; each is 1/60 at 60 FPS.
                Expr forward = oneMinus(keeping(measured(kept)));
                Expr backward =
                        join(call(Builtin.POW, measured(kept), times(number(-1), FRAMES)), "-", ExprBuilder.ONE);
                double frame = 1.0 / Scenario.DESIGN_FPS;
                offer.of(
                        Remedy.DECAYING_STEP,
                        shortened(times(times(product(rate), forward), number(frame / (1 - kept)))),
                        0);
                offer.of(
                        Remedy.DECAYING_STEP,
                        shortened(times(times(product(rate), backward), number(frame / (1 / kept - 1)))),
                        0);
            }
        }
    }

    private static Expr shortened(Expr product) {
        return product(factors(product).stream()
                .map(factor -> factor instanceof Expr.Constant constant ? measured(constant.value()) : factor)
                .toList());
    }
}
