package dtlab.teavm;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.RuleCheck;
import dtlab.core.check.ScriptCheck;
import dtlab.core.check.ScriptKind;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.task.TaskJudge;
import dtlab.core.lesson.task.TaskResult;
import dtlab.core.script.play.Staging;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.Lang;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * Writes down what the core computes, a fact to a line. The same code runs on the JVM and in the script, so a test can
 * compare the two. Numbers are written with all their digits.
 */
final class Probe {
    private static final Box LANES = new Box(0, 0, 1272, 560);

    private final List<String> lines = new ArrayList<>();
    private final Progress progress;

    private Probe(Progress progress) {
        this.progress = progress;
    }

    /**
     * @param kind {@code example}, {@code lesson}, {@code experiment}, {@code check}, {@code arithmetic} or {@code streams}
     * @param text of the experiment, or of the code to check
     */
    static String answer(String kind, String name, String text, Progress progress) {
        var probe = new Probe(progress);
        switch (kind) {
            case "example" -> probe.run(name, Examples.load(name));
            case "lesson" -> probe.lesson(Lesson.read(new LessonSource.Bundled(name)));
            case "experiment" -> probe.run(name, ExperimentReader.parse(text, name, null));
            case "check" -> probe.check(name, text);
            case "arithmetic" -> probe.lines.addAll(ArithmeticProbe.lines(text));
            case "streams" -> probe.lines.addAll(StreamProbe.lines());
            default -> throw new IllegalArgumentException(kind);
        }
        return String.join("\n", probe.lines);
    }

    private void note(String subject, String fact, Object value) {
        String words = value instanceof Text text
                ? text.in(Lang.EN) + " / " + text.in(Lang.ZH)
                : value instanceof Double number ? Numbers.exact(number) : value.toString();
        lines.add(subject + "\t" + fact + "\t" + words.replace("\n", "\\n"));
    }

    private void run(String name, Experiment experiment) {
        PreparedRun prepared = PreparedRun.of(Run.of(experiment, progress), progress);
        for (Recording lane : prepared.run().lanes()) {
            String subject = name + " " + lane.lane().id();
            note(subject, "counts", lane.frames() + " frames, " + lane.steps() + " steps");
            note(subject, "hash", lane.hash());
            new TreeMap<>(lane.metrics()).forEach((metric, value) -> note(subject, "value " + metric, value));
        }
        paint(name, prepared, Lang.ZH, LaneOptions.Detail.FULL, 0.5);
        paint(name, prepared, Lang.EN, LaneOptions.Detail.PLAIN, 1);
    }

    private void paint(String name, PreparedRun prepared, Lang lang, LaneOptions.Detail detail, double share) {
        var surface = new WordsSurface();
        var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, lang));
        LaneOptions options = LaneOptions.of(prepared.experiment().presentation());
        new LanesPainter(pen, prepared, options.withDetail(detail), LANES)
                .paint(pen, share * prepared.run().duration());
        note(name, "painted", String.join(" | ", surface.words));
    }

    private void lesson(Lesson lesson) {
        String name = lesson.source().name();
        var plain = new TreeMap<>(lesson.experiments());
        // A file that only engine scripts are put into need not run by itself.
        lesson.page(Lang.EN).variants().stream()
                .flatMap(step -> step.setups().stream())
                .filter(setup -> setup.code().isPresent())
                .forEach(setup -> plain.remove(setup.link().file()));
        plain.forEach((file, experiment) -> run(name + "/" + file, experiment));
        for (LessonStep step : lesson.page(Lang.EN).variants()) {
            for (StepSetup setup : step.setups()) {
                setup.code().ifPresent(code -> run(name + ":" + code.line(), lesson.experiment(setup)));
            }
            if (step.task().isPresent()) {
                String task = name + ":" + step.line();
                judge(
                        task + " start",
                        lesson,
                        step,
                        lesson.experiment(step.setup().orElseThrow()));
                judge(task + " solution", lesson, step, lesson.solution(step));
            }
        }
    }

    private void judge(String name, Lesson lesson, LessonStep step, Experiment attempt) {
        TaskResult result = TaskJudge.judge(lesson, step, attempt, progress);
        note(name, "done", result.isDone());
        result.outcomes().forEach(outcome -> note(name, outcome.met() ? "met" : "missed", outcome.found()));
        result.failedCase().ifPresent(failed -> note(name, "hidden case", failed.words()));
    }

    private void check(String name, String source) {
        CheckResult result = ScriptKind.of(name, source)
                .map(kind ->
                        ScriptCheck.of(kind.read(source, Siblings.NONE), Staging.PLAIN, CheckOptions.DEFAULT, progress))
                .orElseGet(() -> RuleCheck.of(source, CheckOptions.DEFAULT, progress));
        note(name, "verdict", result.verdict().name() + " " + result.language() + " " + result.engine());
        note(name, "value gap", result.gap());
        result.explanation().forEach(words -> note(name, "explanation", words));
        result.bugs().forEach(bug -> note(name, "bug " + bug.kind() + " " + bug.line(), bug.message()));
        result.assumed().forEach(words -> note(name, "assumed", words));
        result.fix().ifPresent(fix -> note(name, "fix", fix));
    }

    /** Keeps the text and drops the shapes. Letters have fixed widths, so that no font decides where a line breaks. */
    private static final class WordsSurface implements Surface {
        private final List<String> words = new ArrayList<>();

        @Override
        public void text(String text, double x, double baseline, TextStyle type, int colour) {
            words.add(text);
        }

        @Override
        public double width(String text, TextStyle type) {
            return text.length() * type.size() / 2;
        }

        @Override
        public void fillRect(double x, double y, double width, double height, int colour) {}

        @Override
        public void fillPolygon(double[] points, int colour) {}

        @Override
        public void stroke(double[] points, double width, boolean dashed, int colour) {}

        @Override
        public void clip(Box box) {}

        @Override
        public void unclip() {}
    }
}
