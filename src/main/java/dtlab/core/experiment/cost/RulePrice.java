package dtlab.core.experiment.cost;

import dtlab.core.loop.Callback;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;

/**
 * The nanoseconds that one call of a rule's handlers costs. A rule has no loops, so its text says it all. Both sides of an
 * {@code if} are counted.
 *
 * @param update all handlers but the fixed one
 */
public record RulePrice(double update, double fixed, int variables) {
    /** A statement, a number, a name or a bracket. */
    private static final double NODE = 7;

    private static final double TRANSCENDENTAL = 30;
    private static final double POWER = 120;

    public static RulePrice of(Script script) {
        double[] nanos = new double[2];
        for (Script.Handler handler : script.handlers()) {
            int kind = handler.callback() == Callback.FIXED ? 1 : 0;
            Statement.walk(handler.body(), statement -> nanos[kind] += NODE, expr -> nanos[kind] += price(expr));
        }
        return new RulePrice(nanos[0], nanos[1], script.variables().size());
    }

    private static double price(Expr expr) {
        if (!(expr instanceof Expr.Call call)) {
            return NODE;
        }
        Builtin function = call.function();
        return switch (function) {
            case POW -> POWER;
            case EXP, LOG, SIN, COS -> TRANSCENDENTAL;
            default -> NODE;
        };
    }

    public double both() {
        return update + fixed;
    }
}
