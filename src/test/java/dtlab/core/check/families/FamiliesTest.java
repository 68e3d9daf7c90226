package dtlab.core.check.families;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.check.Checks;
import dtlab.core.check.Verdict;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code -Ddtlab.families=N} checks N rules, and prints the rates and the rules that were misjudged. */
class FamiliesTest {
    private static final String PROPERTY = "dtlab.families";
    static final int COUNT = Integer.getInteger(PROPERTY, 300);
    private static final int SHOWN_PER_SHAPE = 3;

    private static List<Trial> trials;

    /** @param fixFault what is wrong with the offered fix; empty if it works, or if there is none */
    private record Trial(GeneratedRule rule, CheckResult result, String fixFault) {
        static Trial of(GeneratedRule rule) {
            CheckResult result = Checks.of(rule.source());
            return new Trial(
                    rule, result, result.fix().map(fix -> faultOf(fix, rule)).orElse(""));
        }

        boolean sound() {
            return rule.shape().sound();
        }

        boolean broken() {
            return !sound();
        }

        boolean accused() {
            return sound() && !(Checks.passes(result) && result.bugs().isEmpty());
        }

        boolean missed() {
            return broken() && result.verdict() != Verdict.DEPENDENT;
        }

        /** Every planted bug is named, and no other line. */
        boolean blamed() {
            Set<Integer> named = result.bugs().stream().map(Bug::line).collect(Collectors.toSet());
            return broken()
                    && rule.planted().stream().noneMatch(lines -> Collections.disjoint(lines, named))
                    && named.stream().allMatch(this::isPlanted)
                    && isPlanted(result.guiltyLine().orElse(0));
        }

        boolean misblamed() {
            return broken() && !blamed();
        }

        boolean badFix() {
            return !fixFault.isEmpty();
        }

        private boolean isPlanted(int line) {
            return rule.planted().stream().anyMatch(lines -> lines.contains(line));
        }

        String describe() {
            String shapes = rule.parts().stream().map(part -> part.shape.name()).collect(Collectors.joining(" + "));
            return "--- " + shapes + (sound() ? ", sound" : ", planted on " + rule.planted()) + "\n" + rule.source()
                    + Checks.describe(result) + "\n" + fixFault;
        }
    }

    @BeforeAll
    static void checkAll() {
        trials = GeneratedRule.first(COUNT).stream().map(Trial::of).toList();
        if (System.getProperty(PROPERTY) != null) {
            System.out.println(examples(t -> t.accused() || t.missed() || t.misblamed() || t.badFix()));
            System.out.println("family      sound accused  broken  missed  blamed   fixes bad fixes");
            for (Family family : Family.values()) {
                printRates(family.title(), trial -> trial.rule().shape().family() == family);
            }
            printRates("all", trial -> true);
        }
    }

    @Test
    void noSoundRuleIsAccusedOrUnknown() {
        assertEquals(0, count(Trial::accused), () -> examples(Trial::accused));
    }

    @Test
    void everyBrokenRuleIsDependent() {
        assertEquals(0, count(Trial::missed), () -> examples(Trial::missed));
    }

    @Test
    void thePlantedLineIsBlamedInAtLeast95Percent() {
        assertTrue(count(Trial::blamed) >= 0.95 * count(Trial::broken), () -> examples(Trial::misblamed));
    }

    @Test
    void everyOfferedFixPassesAndPlaysTheSameAt60Fps() {
        assertTrue(count(trial -> trial.result().fix().isPresent()) > 0, "no fix was offered");
        assertEquals(0, count(Trial::badFix), () -> examples(Trial::badFix));
    }

    private static String faultOf(String fix, GeneratedRule rule) {
        CheckResult again = Checks.of(fix);
        if (!Checks.passes(again)) {
            return "The fix does not pass:\n" + fix + Checks.describe(again) + "\n";
        }
        for (Part part : rule.parts()) {
            Track before = Track.of(rule.source(), part, 60);
            int slack = part.shape.family().mayShiftOneFrame ? 1 : 0;
            double distance = before.distance(120, slack, Track.of(fix, part, 60), 120);
            if (Double.isNaN(distance) || distance > 0.06 * before.travel()) {
                return "The fix moves the end of " + part.outcome() + " by " + distance / before.travel()
                        + " of its travel:\n" + fix;
            }
        }
        return "";
    }

    private static long count(Predicate<Trial> wanted) {
        return trials.stream().filter(wanted).count();
    }

    private static String examples(Predicate<Trial> wanted) {
        Map<String, Integer> seen = new HashMap<>();
        var text = new StringBuilder(count(wanted) + " rules\n");
        for (Trial trial : trials) {
            if (wanted.test(trial) && seen.merge(trial.rule().shape().name(), 1, Integer::sum) <= SHOWN_PER_SHAPE) {
                text.append(trial.describe());
            }
        }
        return text.toString();
    }

    private static void printRates(String title, Predicate<Trial> among) {
        System.out.printf(
                "%-9s %7d %7d %7d %7d %6.1f%% %7d %9d%n",
                title,
                count(among.and(Trial::sound)),
                count(among.and(Trial::accused)),
                count(among.and(Trial::broken)),
                count(among.and(Trial::missed)),
                100.0 * count(among.and(Trial::blamed)) / count(among.and(Trial::broken)),
                count(among.and(trial -> trial.result().fix().isPresent())),
                count(among.and(Trial::badFix)));
    }
}
