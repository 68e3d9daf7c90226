package dtlab.cli;

import dtlab.cli.grade.ClassGrader;
import dtlab.cli.grade.GradeReport;
import dtlab.cli.output.Terminal;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.grade.LessonCatalog;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.document.ExperimentSources;
import dtlab.io.handin.ClassFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Turns a class's hand-ins into a sheet. A damaged file is a row like any other, and no failure of the command. */
@Command(name = "grade")
final class GradeCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "FOLDER_OR_ZIP", descriptionKey = "grade.option.handIns")
    String handIns = "";

    @Option(names = "--lessons", paramLabel = "DIR", descriptionKey = "grade.option.lessons")
    List<String> lessons = new ArrayList<>();

    @Option(names = "--only", paramLabel = "LESSON", split = "[,，]", descriptionKey = "grade.option.only")
    List<String> only = new ArrayList<>();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        var catalog = new LessonCatalog(lessons.stream()
                .flatMap(name -> LessonSources.all(name, terminal).stream())
                .distinct()
                .toList());
        Set<LessonSource> counted = only.stream()
                .map(name -> catalog.find(name.strip(), "")
                        .orElseThrow(() -> new InputError("grade.error.only", Names.quote(name))))
                .collect(Collectors.toSet());
        ClassFolder folder = ClassFolder.read(ExperimentSources.file(handIns)
                .orElseThrow(() -> new InputError("grade.error.missing").inFile(Names.oneLine(handIns))));
        if (folder.students().isEmpty()) {
            throw new InputError("grade.error.none").inFile(Names.oneLine(handIns));
        }
        var report = new GradeReport(
                ClassGrader.grade(folder.students(), catalog, counted, cost -> work.start(cost, terminal)),
                folder.skipped(),
                terminal);
        switch (chosen) {
            case TABLE -> report.table();
            case JSON -> report.json();
            case CSV -> report.csv();
        }
        terminal.out().flush();
        warnOfUnknownLessons(folder, catalog, terminal);
        return Main.DONE;
    }

    private static void warnOfUnknownLessons(ClassFolder folder, LessonCatalog catalog, Terminal terminal) {
        List<String> unknown = folder.students().stream()
                .flatMap(student -> student.handIns().stream())
                .flatMap(work -> work.answers().stream())
                .filter(answer -> catalog.find(answer).isEmpty())
                .map(Answer::lesson)
                .distinct()
                .toList();
        if (!unknown.isEmpty()) {
            terminal.warn(Message.of("grade.unknownLessons", Names.listed(unknown, 5)));
        }
    }
}
