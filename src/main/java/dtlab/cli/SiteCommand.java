package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.Message;
import dtlab.export.page.Site;
import dtlab.io.FileNames;
import dtlab.io.document.OutsideFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes lessons and the examples as a static site or a SCORM package. */
@Command(name = "site")
final class SiteCommand implements Subcommand {
    @Parameters(arity = "0..*", paramLabel = "LESSON", descriptionKey = "publish.option.lessons")
    List<String> names = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            descriptionKey = "publish.option.output")
    String output = "";

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        Path target = OutputPaths.path(output);
        List<LessonSource> lessons = names.isEmpty()
                ? Lessons.bundled()
                : names.stream()
                        .flatMap(name -> LessonSources.all(name, OutsideFiles.refused()).stream())
                        .toList();
        names.forEach(name -> LessonSources.misnamedPages(name).forEach(terminal::warn));
        Site site = work.run(
                Site.cost(lessons),
                terminal,
                progress -> Site.of(lessons, Optional.ofNullable(terminal.chosen()), terminal::warn, progress));
        Path written = target;
        if (output.matches("(?is).*\\.zip") && !Files.isDirectory(target)) {
            site.writePackage(target);
        } else {
            written = site.writeFolder(target);
        }
        terminal.println(Message.of("publish.done", FileNames.show(written), site.lessonCount()));
        return Main.DONE;
    }
}
