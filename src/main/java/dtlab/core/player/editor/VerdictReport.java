package dtlab.core.player.editor;

import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What stands beside an editor: the verdict on its code, and as much of the explanation as the student may see yet.
 *
 * @param verdict empty while the check runs, and while the text has an error
 * @param blamed the lines of code to mark, from 1
 * @param fix the fix that is on offer
 */
public record VerdictReport(Optional<Verdict> verdict, List<Line> lines, Set<Integer> blamed, Optional<RuleFix> fix) {
    /** The explanation's line on how to open a lesson from a terminal. Here a link does that. */
    private static final String LESSON_COMMAND = "check.lesson";

    /** A line under the verdict. */
    public sealed interface Line {}

    /** A remark is less important than the explanation. */
    public record Sentence(Text words, boolean isRemark) implements Line {}

    /** Leads to the built-in lesson that teaches a cure. */
    public record LessonLink(LessonSource lesson) implements Line {
        /** The lesson's name starts with its number. */
        public Text words(Text title) {
            return Message.of(
                    "editor.lesson",
                    Integer.parseInt(lesson.name().substring(0, lesson.name().indexOf('-'))),
                    title);
        }
    }

    public static VerdictReport of(RuleDraft draft, LiveCheck check, LessonPlayer player) {
        Optional<CheckResult> finding =
                check.finding().get().filter(found -> check.progress().get() < 0);
        if (finding.isEmpty()) {
            Line waiting =
                    remark(Message.of(draft.problem().get().isPresent() ? "editor.lastGood" : "editor.checking"));
            return new VerdictReport(Optional.empty(), List.of(waiting), Set.of(), Optional.empty());
        }
        CheckResult found = finding.get();
        boolean withheld = player.withholdsHelp();
        var lines = new ArrayList<Line>();
        if (withheld && !found.bugs().isEmpty()) {
            lines.add(remark(Message.of("course.withheld")));
        } else if (!withheld || found.verdict() != Verdict.CLOSE) {
            // What is left of a close rule's gap is a hint too, where a task asks for an exact one.
            lines.addAll(explanation(found, player));
            lines.addAll(remarks(draft.setup(), check.fix().isPresent()));
        }
        Set<Integer> blamed = IntStream.concat(
                        found.guiltyLine().stream(), found.bugs().stream().mapToInt(Bug::line))
                .boxed()
                .collect(Collectors.toSet());
        return new VerdictReport(
                Optional.of(found.verdict()), lines, blamed, check.fix().filter(fix -> !withheld && draft.isApplied()));
    }

    /** Each bug's lesson follows the sentence that names the bug. */
    private static List<Line> explanation(CheckResult found, LessonPlayer player) {
        var lines = new ArrayList<Line>();
        var unlinked = new ArrayList<>(found.bugs());
        for (Text line : found.explanation()) {
            if (line instanceof Message message && message.key().equals(LESSON_COMMAND)) {
                continue;
            }
            lines.add(new Sentence(line, false));
            if (!unlinked.isEmpty()
                    && line.in(Lang.EN).contains(unlinked.get(0).message().in(Lang.EN))) {
                link(unlinked.remove(0), player).ifPresent(lines::add);
            }
        }
        unlinked.forEach(bug -> link(bug, player).ifPresent(lines::add));
        if (!found.assumed().isEmpty()) {
            lines.add(remark(Message.of("editor.assumed", Text.join(" · ", found.assumed()))));
        }
        return lines;
    }

    /** The lesson that is open needs no link. */
    private static Optional<Line> link(Bug bug, LessonPlayer player) {
        Optional<LessonSource> open =
                player.position().get().map(at -> at.lesson().source());
        return Lessons.bundled(bug.lesson())
                .filter(lesson -> !open.equals(Optional.of(lesson)))
                .map(LessonLink::new);
    }

    /** How the check of a rule differs from the lane that runs it. */
    private static List<Line> remarks(LaneSetup lane, boolean hasFix) {
        var remarks = new ArrayList<Line>();
        if (lane.script().isPresent()) {
            return remarks;
        }
        if (!lane.watches()) {
            remarks.add(remark(Message.of("editor.standalone")));
        }
        double designFps = lane.get(Keys.DESIGN_FPS);
        if (hasFix && designFps != Settings.NONE.get(Keys.DESIGN_FPS)) {
            remarks.add(remark(Message.of("editor.designRate", designFps)));
        }
        if (!lane.loop().equals(Loops.DEFAULT)) {
            remarks.add(remark(Message.of("editor.ownLoop")));
        }
        return remarks;
    }

    private static Line remark(Text words) {
        return new Sentence(words, true);
    }
}
