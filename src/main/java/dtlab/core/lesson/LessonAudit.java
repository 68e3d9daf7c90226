package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Checks what a lesson claims: each figure against its run, the two languages against each other, and that each task
 * fails at first and is done by its solution.
 *
 * @param faults each with its file and line
 */
public record LessonAudit(int figures, int tasks, int scripts, List<InputError> faults) {
    /** A lesson that cannot be run at all, as when a link names no lane, is an {@link InputError} instead. */
    public static LessonAudit of(Lesson lesson) {
        var faults = new ArrayList<InputError>();
        var uses = new LinkedHashMap<String, List<Use>>();
        for (LessonPage page : lesson.pages().values()) {
            page.links()
                    .forEach(link -> uses.computeIfAbsent(link.file(), file -> new ArrayList<>())
                            .add(new Use(page, link)));
        }
        int figures = 0;
        // Each experiment runs once for both languages, and one run at a time is kept.
        for (List<Use> same : uses.values()) {
            Use first = same.get(0);
            if (same.stream().allMatch(Use::onlyGivesConditions)) {
                continue;
            }
            Run run = Lesson.at(first.page(), first.link().line(), () -> Run.of(lesson.experiment(first.link())));
            for (Use use : same.stream().filter(it -> it.link().isFigure()).toList()) {
                figures++;
                Lesson.at(use.page(), use.link().line(), () -> figure(use.link(), run))
                        .ifPresent(fault -> faults.add(new InputError(
                                fault, use.page().file(), use.link().line(), 0)));
            }
        }
        int tasks = 0;
        var judged = new HashMap<Trial, List<Text>>();
        for (LessonPage page : lesson.pages().values()) {
            for (LessonStep step :
                    page.variants().stream().filter(it -> it.task().isPresent()).toList()) {
                tasks++;
                int line = step.task().orElseThrow().line();
                judged.computeIfAbsent(Trial.of(step), trial -> Lesson.at(page, line, () -> task(lesson, step)))
                        .forEach(fault -> faults.add(new InputError(fault, page.file(), line, 0)));
            }
        }
        int scripts = 0;
        for (LessonPage page : lesson.pages().values()) {
            for (LessonStep step : page.variants().stream()
                    .filter(it -> it.engine().isPresent() && it.task().isEmpty())
                    .toList()) {
                scripts += 2;
                Lesson.at(page, step.line(), () -> EngineAudit.faults(lesson, step))
                        .forEach(fault -> faults.add(fault.inFile(page.file())));
            }
        }
        faults.addAll(differences(lesson.page(Lang.EN), lesson.page(Lang.ZH)));
        return new LessonAudit(figures, tasks, scripts, List.copyOf(faults));
    }

    private record Use(LessonPage page, ExperimentLink link) {
        /** Such an experiment runs with each engine's script, and never by itself. */
        boolean onlyGivesConditions() {
            return page.variants().stream()
                    .flatMap(step -> step.setup().stream())
                    .anyMatch(setup -> setup.code().isPresent() && setup.link().equals(link));
        }
    }

    /** All that decides how a task is judged, which a translation leaves as it is. */
    private record Trial(String file, List<StepControl> controls, List<String> goals, List<String> solution) {
        static Trial of(LessonStep step) {
            StepSetup setup = step.setup().orElseThrow();
            Task task = step.task().orElseThrow();
            return new Trial(
                    setup.link().file(),
                    setup.controls(),
                    task.goals().stream().map(Goal::condition).toList(),
                    step.engine().isPresent() ? task.solution() : task.solutionWithoutComments());
        }
    }

    private static Optional<Text> figure(ExperimentLink link, Run run) {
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

    private static List<Text> task(Lesson lesson, LessonStep step) {
        Task task = step.task().orElseThrow();
        StepSetup setup = step.setup().orElseThrow();
        Experiment start = lesson.experiment(setup);
        Experiment solved = lesson.solution(step);
        var faults = new ArrayList<Text>();
        if (Task.isDone(task.judge(start, Progress.NONE))) {
            faults.add(Message.of("lesson.fault.alreadyDone"));
        }
        if (!setup.allows(start, solved)) {
            faults.add(Message.of("lesson.fault.outOfReach"));
        }
        for (Goal.Outcome outcome : task.judge(solved, Progress.NONE)) {
            if (outcome.found() instanceof InputError error) {
                throw error.atLine(outcome.goal().line());
            }
            if (!outcome.met()) {
                faults.add(Message.of("lesson.fault.unsolved", outcome.goal().condition(), outcome.found()));
            }
        }
        return faults;
    }

    private static List<InputError> differences(LessonPage one, LessonPage other) {
        if (one.steps().size() != other.steps().size()) {
            return List.of(new InputError(
                            "lesson.fault.steps",
                            other.steps().size(),
                            one.file(),
                            one.steps().size())
                    .inFile(other.file()));
        }
        var faults = new ArrayList<InputError>();
        for (int i = 0; i < one.steps().size(); i++) {
            LessonStep step = one.steps().get(i);
            LessonStep twin = other.steps().get(i);
            step.languageNeutralParts().forEach((part, value) -> {
                if (!value.equals(twin.languageNeutralParts().get(part))) {
                    faults.add(new InputError("lesson.fault.differs", Message.of(part), one.file() + ":" + step.line())
                            .atLine(twin.line())
                            .inFile(other.file()));
                }
            });
        }
        return faults;
    }
}
