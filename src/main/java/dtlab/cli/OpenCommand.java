package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import dtlab.io.KnownFile;
import dtlab.io.capture.Captures;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.document.ExperimentSources;
import dtlab.io.document.OutsideFiles;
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
    @Parameters(index = "0", arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.option.open")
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
        Launcher.open(options(terminal));
        return Main.DONE;
    }

    LaunchOptions options(Terminal terminal) {
        Boolean dark = theme == null
                ? null
                : Names.pick(theme, List.of("light", "dark"), "noun.theme").equals("dark");
        // Only the window can ask whether a file may read outside its folder, so it reads such a file again itself.
        OutsideFiles outside = OutsideFiles.refused();
        try {
            LaunchOptions options = read(terminal, dark, outside);
            return outside.hasRefused() ? leftToWindow(terminal, dark) : options;
        } catch (InputError error) {
            if (outside.hasRefused()) {
                return leftToWindow(terminal, dark);
            }
            throw error;
        }
    }

    private LaunchOptions leftToWindow(Terminal terminal, @Nullable Boolean dark) {
        String name = String.valueOf(source);
        Lang lang = LessonSources.language(name, terminal).orElse(null);
        return new LaunchOptions(
                null, null, lang, dark, FileNames.path(name), List.of(), null, present, OutsideFiles.refused());
    }

    private LaunchOptions read(Terminal terminal, @Nullable Boolean dark, OutsideFiles outside) {
        Optional<Path> path = Optional.ofNullable(source).flatMap(ExperimentSources::file);
        KnownFile file = path.map(KnownFile::asItIs).orElse(null);
        TalkPlan talk = source == null ? null : TalkFiles.find(source, outside).orElse(null);
        if (talk != null) {
            if (!outside.hasRefused()) {
                talk.faults().forEach(terminal::warn);
            }
            warnOfSet(terminal);
            return new LaunchOptions(null, file, terminal.chosen(), dark, null, List.of(), talk, present, outside);
        }
        List<LessonSource> lessons = source == null ? List.of() : LessonSources.find(source, outside);
        if (!lessons.isEmpty()) {
            warnOfSet(terminal);
            // A mistake is reported here, by file and line, and no window opens.
            Lesson first = Lesson.read(lessons.get(0));
            Lang lang = LessonSources.language(String.valueOf(source), terminal).orElse(null);
            Experiment opening = first.page(terminal.lang())
                    .steps()
                    .get(0)
                    .setup()
                    .map(it -> first.experiment(it))
                    .orElse(null);
            return new LaunchOptions(opening, null, lang, dark, null, lessons, null, present, outside);
        }
        // The window reads a capture itself, because it may have to ask for a column.
        Path capture = path.filter(it -> !ScriptFiles.isScript(it) && Captures.isCapture(it))
                .orElse(null);
        String source = capture == null ? this.source : null;
        Experiment experiment = null;
        if (!set.assignments.isEmpty()) {
            // It is then not what the file holds, so Save must ask where to put it.
            file = path.filter(ScriptFiles::isScript).isPresent() ? file : null;
            experiment = set.apply(
                    source == null ? Examples.load(Examples.OPENING) : ExperimentSources.open(source, terminal::warn),
                    terminal);
        } else if (source != null) {
            experiment = path.map(it -> ExperimentFiles.read(it, outside, terminal::warn))
                    .orElseGet(() -> ExperimentSources.open(source, terminal::warn));
        }
        return new LaunchOptions(experiment, file, terminal.chosen(), dark, capture, List.of(), null, present, outside);
    }

    private void warnOfSet(Terminal terminal) {
        if (!set.assignments.isEmpty()) {
            terminal.warn(Message.of("course.noSet"));
        }
    }
}
