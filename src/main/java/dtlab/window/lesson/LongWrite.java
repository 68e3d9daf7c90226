package dtlab.window.lesson;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Progress;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.text.Text;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes a file that the user has asked for, off the screen's thread, and says first if that will take long. */
final class LongWrite {
    private LongWrite() {}

    /** {@code write} gives the words to show when it is done. */
    static void start(Session session, Path file, Supplier<Cost> estimate, Function<Progress, Text> write) {
        Job job = session.scheduler().newJob();
        job.start(
                progress -> estimate.get(),
                cost -> {
                    if (cost.isLong()) {
                        session.tell("job.writing", file, cost.words());
                    }
                    job.start(write, words -> session.notice().set(new Notice(words, false)), session::report);
                },
                session::report);
    }
}
