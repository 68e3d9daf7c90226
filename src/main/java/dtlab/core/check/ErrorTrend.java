package dtlab.core.check;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.Optional;

/** Whether shorter frames cure an error, as they do an integrator's, or not, as with a bug. */
final class ErrorTrend {
    /** Below this order an error does not usefully shrink. */
    private static final double LEAST_ORDER = 0.6;

    private static final double HIGHEST_ORDER = 8;

    private ErrorTrend() {}

    static Optional<Text> of(Comparison.Watched variable) {
        double coarse = variable.series().get(ComparisonPlan.AT_60).error();
        double fine = variable.series().get(ComparisonPlan.AT_240).error();
        double travel = variable.reference().travel();
        if (Double.isNaN(coarse + fine)) {
            return Optional.empty();
        }
        // With dt applied twice the runs do draw together, but only because all motion fades away.
        if (fine >= travel / 2
                && variable.series().get(ComparisonPlan.AT_60).values.travel() > 2 * travel) {
            return Optional.of(Message.of("check.trend.fades"));
        }
        double negligible = Check.EXACT * travel;
        if (coarse <= negligible && fine <= negligible) {
            boolean fastAgrees = variable.series().get(ComparisonPlan.AT_144).error() <= negligible;
            return Optional.of(Message.of(fastAgrees ? "check.trend.long" : "check.trend.stays"));
        }
        if (fine == 0) {
            return Optional.of(Message.of("check.trend.long"));
        }
        double order = order(coarse / fine);
        return Optional.of(
                order < LEAST_ORDER || fine >= travel / 2
                        ? Message.of("check.trend.stays")
                        : Message.of("check.trend.shrinks", Math.round(order)));
    }

    /**
     * The p for which errors of C h^p have this ratio between 60 and 240 FPS. The reference has such an error too, so
     * in its steps the ratio is (12^p - 1) / (3^p - 1), which rises with p.
     */
    static double order(double ratio) {
        double low = 0;
        double high = HIGHEST_ORDER;
        while (high - low > 0.01) {
            double p = (low + high) / 2;
            if ((StrictMath.pow(12, p) - 1) / (StrictMath.pow(3, p) - 1) < ratio) {
                low = p;
            } else {
                high = p;
            }
        }
        return low;
    }
}
