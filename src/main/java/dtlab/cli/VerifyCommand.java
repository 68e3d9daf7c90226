package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Cost;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.audit.AuditCost;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.export.LessonProofreader;
import dtlab.io.document.OutsideFiles;
import dtlab.io.document.TalkFiles;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Checks lessons against their runs. One bad lesson does not stop the rest. */
@Command(name = "verify")
final class VerifyCommand implements Subcommand {
    private static final int WRONG = 1;

    @Parameters(index = "0", paramLabel = "DIR", descriptionKey = "cli.option.lessons")
    String source = "";

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        terminal.ignoreClosedPipe();
        TalkPlan talk =
                TalkFiles.find(source, OutsideFiles.named(terminal::warn)).orElse(null);
        if (talk != null) {
            return verify(talk, terminal);
        }
        LessonSources.misnamedPages(source).forEach(slip -> terminal.report(slip.asWarning()));
        int status = Main.DONE;
        List<LessonSource> lessons = LessonSources.all(source, terminal);
        work.start(lessons.stream().map(VerifyCommand::cost).reduce(Cost.NONE, Cost::plus), terminal);
        for (LessonSource lesson : lessons) {
            try {
                status = Math.max(status, verify(lesson, terminal));
            } catch (InputError e) {
                terminal.report(e);
                status = Main.BAD_INPUT;
            }
            terminal.out().flush();
        }
        return status;
    }

    /** A lesson is read again when its turn comes, so that only one is in memory. Any error is reported then. */
    private static Cost cost(LessonSource source) {
        try {
            return AuditCost.withWarnings(Lesson.read(source));
        } catch (InputError unreadable) {
            return Cost.NONE;
        }
    }

    private int verify(TalkPlan talk, Terminal terminal) throws IOException {
        talk.faults().forEach(terminal::report);
        terminal.println(Message.of(
                "talk.verified",
                Names.oneLine(source),
                talk.stops().size(),
                talk.plannedMinutes(),
                talk.faults().size()));
        return talk.faults().isEmpty() ? Main.DONE : WRONG;
    }

    private static int verify(LessonSource source, Terminal terminal) throws IOException {
        // These come first, since a slip in the text often explains why the lesson cannot be read.
        List<InputError> slips = LessonProofreader.warnings(source);
        slips.forEach(slip -> terminal.report(slip.asWarning()));
        Lesson lesson = Lesson.read(source);
        LessonAudit audit = LessonAudit.of(lesson);
        audit.faults().forEach(terminal::report);
        List<InputError> weak = audit.faults().isEmpty() ? LessonAudit.warnings(lesson) : List.of();
        weak.forEach(warning -> terminal.report(warning.asWarning()));
        int warnings = slips.size() + weak.size();
        terminal.println(Text.join(
                "",
                List.of(
                        Message.of(
                                "cli.verified",
                                Names.oneLine(source.name()),
                                audit.figures(),
                                audit.tasks(),
                                audit.faults().size()),
                        audit.scripts() == 0 ? Text.EMPTY : Message.of("cli.verified.scripts", audit.scripts()),
                        warnings == 0 ? Text.EMPTY : Message.of("cli.verified.warnings", warnings))));
        return audit.faults().isEmpty() ? Main.DONE : WRONG;
    }
}
