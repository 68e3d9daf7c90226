package dtlab.core.check;

import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a player would notice of a variable that depends on the frame rate, against the design rate. */
record Symptom(Outcome outcome, boolean isPosition, int designFps) {
    /** Runs within this ratio of each other end alike. */
    private static final double ALIKE = 1.08;

    /** A variable that covers less than this share of its way in the last quarter has come to rest. */
    private static final double RESTING = 0.05;

    Text words() {
        Series design = outcome.at(Scenario.AT_60);
        Series fast = outcome.at(Scenario.AT_144);
        Series slow = outcome.at(Scenario.AT_30);
        boolean onlySlow = fast.range(0) > 0
                && 2 * outcome.differences().get(Scenario.AT_144).size()
                        < outcome.differences().get(Scenario.AT_30).size();
        return switch (outcome.worst().kind()) {
            case DIVERGED ->
                say(
                        "diverges",
                        Stream.concat(outcome.runs().stream(), Stream.of(outcome.reference()))
                                .filter(run -> run.divergedAt() > 0)
                                .findFirst()
                                .orElse(slow));
            case FLICKER -> say("flickers", fast);
            case SPREAD ->
                ratio("wider", "narrower", fast, fast.spread(fast.frames()) / design.spread(design.frames()));
            default ->
                against(onlySlow ? slow : fast, design)
                        .or(() -> against(onlySlow ? fast : slow, design))
                        .or(() -> against(outcome.at(outcome.worstRun()), design))
                        .orElse(say(
                                "differs",
                                outcome.worstRun() == Scenario.AT_60 ? fast : outcome.at(outcome.worstRun()),
                                Numbers.significant(100 * outcome.gap(), 2)));
        };
    }

    private Optional<Text> against(Series run, Series design) {
        double start = design.at(0);
        double moved = run.end() - start;
        double usual = design.end() - start;
        double range = design.range(0);
        if (run.range(0) == 0 && range > 0) {
            return Optional.of(say("still", run));
        } else if (run.range(0) > 100 * range && range > 0) {
            return Optional.of(say("diverges", run));
        } else if (!(Math.abs(usual) >= 0.8 * range && range > 0)) {
            // It goes back and forth, so only its reach can be compared.
            return Optional.of(run.range(0) / range)
                    .filter(Symptom::isNoticeable)
                    .map(ratio -> ratio("further", "shorter", run, ratio));
        } else if (run.range(0) > ALIKE * range && !isNoticeable(moved / usual) && moved * usual > 0) {
            return Optional.of(say("overshoots", run, Numbers.significant(100 * (run.range(0) / range - 1), 2)));
        }
        boolean drains = start > 0 && usual < 0 && !isPosition;
        boolean rests = Math.abs(design.end() - design.at(design.frames() * 3 / 4)) < RESTING * range;
        double sooner = halfTime(design, usual) / halfTime(run, usual);
        if (drains && isNoticeable(sooner)) {
            return Optional.of(ratio("empties", "lasts", run, sooner));
        } else if (isNoticeable(moved / usual) && isCount(run) && isCount(design) && !isPosition) {
            return Optional.of(say("count", run, run.end(), design.end()));
        } else if (isNoticeable(moved / usual)) {
            return Optional.of(
                    rests
                            ? ratio("further", "shorter", run, moved / usual)
                            : isPosition
                                    ? ratio("faster", "slower", run, moved / usual)
                                    : ratio("quicker", "lazier", run, moved / usual));
        }
        return Optional.of(sooner).filter(Symptom::isNoticeable).map(ratio -> ratio("sooner", "later", run, ratio));
    }

    private static boolean isNoticeable(double ratio) {
        return ratio > 0 && Double.isFinite(ratio) && Math.max(ratio, 1 / ratio) > ALIKE;
    }

    /** Whether it goes up in whole numbers, and not in every frame. */
    private static boolean isCount(Series run) {
        return run.end() == Math.rint(run.end())
                && run.end() > run.at(0)
                && run.end() - run.at(0) < run.frames()
                && run.at(run.frames() / 2 + 1) % 1 == 0;
    }

    /** The seconds until a run has gone half of a distance; NaN if it never does. */
    private static double halfTime(Series run, double distance) {
        for (int frame = 1; frame <= run.frames(); frame++) {
            double before = (run.at(frame - 1) - run.at(0)) / distance;
            double after = (run.at(frame) - run.at(0)) / distance;
            if (after >= 0.5) {
                double start = run.schedule().time(frame - 1);
                return start
                        + (0.5 - before) / (after - before) * (run.schedule().time(frame) - start);
            }
        }
        return Double.NaN;
    }

    private Text ratio(String more, String less, Series run, double ratio) {
        return !Double.isFinite(ratio)
                ? say("differs", run, Numbers.significant(100 * outcome.gap(), 2))
                : ratio >= 1
                        ? say(more, run, Numbers.significant(ratio, 2))
                        : say(less, run, Numbers.significant(100 * ratio, 2));
    }

    private Text say(String kind, Series run, Object... numbers) {
        var arguments = new ArrayList<Object>(
                List.of(Explanation.capitalised(run.schedule().name), Names.quote(outcome.name()), designFps));
        arguments.addAll(List.of(numbers));
        return Message.of("check.symptom." + kind, arguments.toArray());
    }
}
