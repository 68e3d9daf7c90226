package dtlab.core.check.source;

import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import org.jspecify.annotations.Nullable;

/**
 * A statement that ties the game to the frame rate, and the evidence.
 *
 * @param remedy the kind of fault, as far as it is known before cures are tried
 * @param subject the variable that differs because of it; null where the fault is in how often the statement runs
 * @param isGuess its amount comes from a stand-in that may well hold dt
 */
public record Suspect(
        Site site, Remedy remedy, Examination examination, Examination.@Nullable Subject subject, boolean isGuess) {
    /** How far the runs are apart because of it, from 0 to 1. */
    public double gap() {
        return subject != null ? subject.gap() : examination.rateGap(site);
    }
}
