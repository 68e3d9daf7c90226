package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.export.handout.Handout;
import dtlab.export.handout.HandoutCost;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a lesson as one printable page. */
@Command(name = "handout")
final class HandoutCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "LESSON", descriptionKey = "cli.option.lesson")
    String source = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.html",
            descriptionKey = "cli.option.page")
    String output = "";

    @Option(names = "--worksheet", descriptionKey = "cli.option.worksheet")
    boolean worksheet;

    @Option(names = "--engine", paramLabel = "NAME", descriptionKey = "handout.option.engine")
    @Nullable
    String engine;

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) {
        Path file = OutputPaths.path(output);
        Optional<CourseEngine> only = Optional.ofNullable(engine)
                .map(name -> Names.pick(name, List.of(CourseEngine.values()), Names::of, "script.noun.engine"));
        Lesson lesson = Lesson.read(LessonSources.one(source, terminal));
        Lang lang = LessonSources.language(source, terminal).orElseGet(terminal::lang);
        Handout.Kind kind = worksheet ? Handout.Kind.WORKSHEET : Handout.Kind.ANSWERS;
        work.run(HandoutCost.of(lesson, lang, kind), terminal, progress -> {
            Handout.write(lesson, lang, kind, only, file, progress);
            return file;
        });
        if (terminal.chosen() != null && !lesson.pages().containsKey(lang)) {
            terminal.warn(Message.of(
                    "handout.untranslated", lang.code(), lesson.page(lang).file()));
        }
        return Main.DONE;
    }
}
