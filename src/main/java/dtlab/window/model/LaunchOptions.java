package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.text.Lang;
import dtlab.io.KnownFile;
import dtlab.io.document.OutsideFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks of the window; null means the default. It uses no JavaFX class.
 *
 * @param file where the experiment or the talk was read from
 * @param later a file that the window reads once it is open, as if it had been dropped there
 * @param lessons a teacher's lessons or one built-in one, of which the first is opened
 * @param talk given at once if {@code present} is set, and else opened in the editor
 * @param outside what the lessons were read with; the window becomes its judge
 */
public record LaunchOptions(
        @Nullable Experiment experiment,
        @Nullable KnownFile file,
        @Nullable Lang lang,
        @Nullable Boolean dark,
        @Nullable Path later,
        List<LessonSource> lessons,
        @Nullable TalkPlan talk,
        boolean present,
        OutsideFiles outside) {
    public static LaunchOptions plain(@Nullable Lang lang, @Nullable Boolean dark) {
        return new LaunchOptions(null, null, lang, dark, null, List.of(), null, false, OutsideFiles.refused());
    }
}
