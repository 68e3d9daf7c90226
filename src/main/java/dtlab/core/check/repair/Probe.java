package dtlab.core.check.repair;

import dtlab.core.check.compare.Runner;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.Arrays;
import java.util.List;

/** Measures what an expression would be just before an assignment, in the run at the design rate. */
record Probe(Script script, Scenario scenario, Statement.Assign place) {
    private static final String VALUE = " probe";
    private static final String RUNS = " probe runs";

    /** The value in each frame; NaN in those in which the assignment does not run. */
    private double[] values(Expr expr) {
        Script probed = Edit.rewrite(
                script,
                place.position(),
                statement -> List.of(
                        new Statement.Assign(SourcePosition.NOWHERE, VALUE, "=", expr),
                        new Statement.Assign(SourcePosition.NOWHERE, RUNS, "+=", ExprBuilder.ONE),
                        statement),
                null);
        List<Series> series = new Runner(probed, scenario).atDesignRate(List.of(VALUE, RUNS), 1);
        Series runs = series.get(1);
        double[] values = new double[runs.frames()];
        Arrays.setAll(values, i -> runs.at(i + 1) > runs.at(i) ? series.get(0).at(i + 1) : Double.NaN);
        return values;
    }

    /** Its last value; NaN if the assignment never runs. */
    double last(Expr expr) {
        double last = Double.NaN;
        for (double value : values(expr)) {
            last = Double.isNaN(value) ? last : value;
        }
        return last;
    }

    /** Its one value; NaN if it has several, or none. */
    double constant(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        }
        double found = Double.NaN;
        for (double value : values(expr)) {
            if (Math.abs(value - found) > 1e-7 * Math.abs(found)) {
                return Double.NaN;
            }
            found = Double.isNaN(found) ? value : found;
        }
        return Double.isFinite(found) ? found : Double.NaN;
    }

    /** The share of its variable that the assignment keeps, if that is a constant between 0 and 1; else NaN. */
    double keptShare() {
        Expr value = ExprBuilder.expanded(place);
        Expr raised = ExprBuilder.substitute(
                value, place.name(), ExprBuilder.join(ExprBuilder.variable(place.name()), "+", ExprBuilder.ONE));
        double kept = constant(ExprBuilder.join(raised, "-", value));
        return kept > 1e-6 && kept < 1 - 1e-6 ? kept : Double.NaN;
    }

    /** Whether the assignment goes on from frame to frame. One that runs now and then is an event, and needs no dt. */
    boolean isOngoing() {
        double[] values = values(ExprBuilder.ONE);
        int runs = 0;
        int starts = 0;
        for (int frame = 0; frame < values.length; frame++) {
            if (!Double.isNaN(values[frame])) {
                runs++;
                starts += frame == 0 || Double.isNaN(values[frame - 1]) ? 1 : 0;
            }
        }
        return runs >= 3 * starts && runs > 0;
    }
}
