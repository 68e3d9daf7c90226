package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonAudit;
import dtlab.core.lesson.LessonSource;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Checks lessons against their runs. One bad lesson does not stop the rest. */
@Command(name = "verify")
final class VerifyCommand implements Subcommand {
    private static final int WRONG = 1;

    @Parameters(index = "0", paramLabel = "DIR", descriptionKey = "cli.option.lessons")
    String source = "";

    @Override
    public int run(Terminal terminal) throws IOException {
        terminal.ignoreClosedPipe();
        int status = Main.DONE;
        for (LessonSource lesson : LessonSources.all(source)) {
            try {
                LessonAudit audit = LessonAudit.of(Lesson.read(lesson));
                audit.faults().forEach(terminal::report);
                terminal.println(Message.of(
                        "cli.verified",
                        Names.oneLine(lesson.name()),
                        audit.figures(),
                        audit.tasks(),
                        audit.faults().size()));
                status = Math.max(status, audit.faults().isEmpty() ? Main.DONE : WRONG);
            } catch (InputError e) {
                terminal.report(e);
                status = Main.BAD_INPUT;
            }
            terminal.out().flush();
        }
        return status;
    }
}
