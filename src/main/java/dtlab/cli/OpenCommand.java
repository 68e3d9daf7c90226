package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.capture.Captures;
import dtlab.io.document.ExperimentSources;
import dtlab.io.document.ScriptFiles;
import dtlab.io.document.TalkFiles;
import dtlab.window.Launcher;
import dtlab.window.model.LaunchOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window, once the file has been found good. */
@Command(name = "open")
final class OpenCommand implements Subcommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.option.file")
    @Nullable
    String source;

    @Mixin
    SetOption set = new SetOption();

    @Option(names = "--theme", paramLabel = "light|dark", descriptionKey = "cli.option.theme")
    @Nullable
    String theme;

    @Option(names = "--present", descriptionKey = "cli.option.present")
    boolean present;

    @Override
    public int run(Terminal terminal) {
        Boolean dark = theme == null
                ? null
                : Names.pick(theme, List.of("light", "dark"), "noun.theme").equals("dark");
        TalkPlan talk = source == null ? null : TalkFiles.find(source).orElse(null);
        if (talk != null) {
            talk.faults().forEach(terminal::warn);
            warnOfSet(terminal);
            Launcher.open(new LaunchOptions(null, null, terminal.chosen(), dark, null, List.of(), talk, present));
            return Main.DONE;
        }
        List<LessonSource> lessons = source == null ? List.of() : LessonSources.find(source);
        if (!lessons.isEmpty()) {
            // A mistake is reported here, by file and line, and no window opens.
            Lesson first = Lesson.read(lessons.get(0));
            warnOfSet(terminal);
            Lang lang = LessonSources.language(String.valueOf(source), terminal).orElse(null);
            Experiment opening = first.page(terminal.lang())
                    .steps()
                    .get(0)
                    .setup()
                    .map(it -> first.experiment(it))
                    .orElse(null);
            Launcher.open(new LaunchOptions(opening, null, lang, dark, null, lessons, null, present));
            return Main.DONE;
        }
        // The window reads a capture itself, because it may have to ask for a column.
        Path capture = Optional.ofNullable(source)
                .flatMap(ExperimentSources::file)
                .filter(path -> !ScriptFiles.isScript(path) && Captures.isCapture(path))
                .orElse(null);
        String source = capture == null ? this.source : null;
        boolean changed = !set.assignments.isEmpty();
        Experiment experiment = null;
        if (source != null || changed) {
            experiment = set.apply(
                    source == null ? Examples.load(Examples.OPENING) : ExperimentSources.open(source, terminal::warn),
                    terminal);
        }
        // With overrides it is not what the file holds, so Save must ask where to put it.
        Path file = source == null
                ? null
                : ExperimentSources.file(source)
                        .filter(path -> !changed || ScriptFiles.isScript(path))
                        .orElse(null);
        Launcher.open(new LaunchOptions(experiment, file, terminal.chosen(), dark, capture, List.of(), null, present));
        return Main.DONE;
    }

    private void warnOfSet(Terminal terminal) {
        if (!set.assignments.isEmpty()) {
            terminal.warn(Message.of("course.noSet"));
        }
    }
}
