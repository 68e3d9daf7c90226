package dtlab.core.lesson.audit;

import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.LaneQuantity;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.QuotedNumber;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs every experiment of a lesson, and compares each measured number with its run. */
final class FigureAudit {
    private FigureAudit() {}

    private record Use(LessonPage page, ExperimentLink link) {}

    static List<InputError> faults(Lesson lesson) {
        var uses = new LinkedHashMap<String, List<Use>>();
        for (LessonPage page : lesson.pages().values()) {
            // Such an experiment runs with each engine's script, and never by itself.
            Set<ExperimentLink> conditions = page.variants().stream()
                    .flatMap(step -> step.setup().stream())
                    .filter(setup -> setup.code().isPresent())
                    .map(StepSetup::link)
                    .collect(Collectors.toSet());
            page.links().stream()
                    .filter(link -> !conditions.contains(link))
                    .forEach(link -> uses.computeIfAbsent(link.file(), file -> new ArrayList<>())
                            .add(new Use(page, link)));
        }
        var faults = new ArrayList<InputError>();
        // Each experiment runs once for both languages, and one run at a time is kept.
        for (List<Use> same : uses.values()) {
            Use first = same.get(0);
            Run run = Lesson.at(first.page(), first.link().line(), () -> Run.of(lesson.experiment(first.link())));
            for (Use use : same.stream().filter(it -> it.link().isFigure()).toList()) {
                Lesson.at(use.page(), use.link().line(), () -> fault(use.link(), run))
                        .ifPresent(fault -> faults.add(new InputError(
                                fault, use.page().file(), use.link().line(), 0)));
            }
        }
        return faults;
    }

    private static Optional<Text> fault(ExperimentLink link, Run run) {
        double value = LaneQuantity.of(run, link.target()).value();
        QuotedNumber quoted = QuotedNumber.parse(link.words())
                .orElseThrow(() -> new InputError("lesson.error.number", Names.quote(link.words())));
        if (quoted.matches(value)) {
            return Optional.empty();
        }
        Text found = Double.isFinite(value)
                ? Text.of(Numbers.significant(
                        value * quoted.perUnit(),
                        Math.min(15, Math.max(6, quoted.number().precision() + 1))))
                : Message.of("lesson.diverged");
        return Optional.of(Message.of(
                "lesson.fault.figure",
                Names.quote(link.words()),
                Names.quote(link.file() + "#" + link.target()),
                found));
    }
}
