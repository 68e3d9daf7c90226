package dtlab.window.lesson;

import dtlab.core.player.state.Observable;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import dtlab.io.document.LessonFolder;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.io.File;
import java.util.List;
import javafx.scene.control.Label;

/** The first faults of a lesson that is being written, each with its file and line. */
final class LessonProblems extends Label {
    private static final int MOST_SHOWN = 3;

    LessonProblems(WindowContext context) {
        setId("lesson-problems");
        getStyleClass().add("problem");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        Observable.watch(
                () -> show(context),
                context.files().lessonWatcher().problems(),
                context.words().lang());
    }

    private void show(WindowContext context) {
        List<InputError> all = context.files().lessonWatcher().problems().get();
        String folder = context.lessonPlayer()
                .position()
                .get()
                .map(at -> at.lesson().source() instanceof LessonFolder it ? it.folder() + File.separator : "")
                .filter(name -> name.length() > 1)
                .orElse("");
        setText(context.words()
                .now(Text.join("\n", all.stream().limit(MOST_SHOWN).toList()))
                .replace(folder, ""));
        Nodes.showIf(this, !all.isEmpty());
    }
}
