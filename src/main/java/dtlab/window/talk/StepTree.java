package dtlab.window.talk;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.talk.TalkPlan.Stop;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.io.document.TalkFiles;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;

/** The lessons that a talk can draw on, each with its steps under it. A lesson is read when it is first opened or picked. */
final class StepTree extends TreeView<String> {
    private final Lang lang;
    private final Consumer<InputError> report;
    private final Set<String> listed = new HashSet<>();

    private static final class StepItem extends TreeItem<String> {
        private final Stop stop;

        StepItem(Stop stop, Lang lang) {
            super(Names.oneLine(stop.step(lang).title()));
            this.stop = stop;
        }
    }

    private final class LessonItem extends TreeItem<String> {
        private final LessonSource source;

        LessonItem(LessonSource source, String title) {
            super(title);
            this.source = source;
            expandedProperty().addListener((property, was, now) -> read());
        }

        @Override
        public boolean isLeaf() {
            return false;
        }

        List<TreeItem<String>> read() {
            try {
                if (getChildren().isEmpty()) {
                    getChildren()
                            .setAll(Stop.allOf(TalkFiles.pathOf(source), Lesson.read(source), lang).stream()
                                    .map(stop -> new StepItem(stop, lang))
                                    .toList());
                }
            } catch (InputError e) {
                report.accept(e);
            }
            return getChildren();
        }
    }

    /** {@code report} hears of a lesson that cannot be read. */
    StepTree(Lang lang, Consumer<InputError> report) {
        super(new TreeItem<>());
        this.lang = lang;
        this.report = report;
        setShowRoot(false);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        List<TreeItem<String>> items = getRoot().getChildren();
        for (LessonSource source : Lessons.bundled()) {
            items.add(new LessonItem(
                    source, (items.size() + 1) + ". " + Lessons.title(source).in(lang)));
        }
    }

    /** Puts a teacher's lessons above the built-in ones. A single one is opened. */
    void addOwn(List<LessonSource> sources) {
        for (LessonSource source : sources) {
            if (!(source instanceof LessonSource.Bundled) && listed.add(TalkFiles.pathOf(source))) {
                var item = new LessonItem(source, Names.quote(source.name()));
                getRoot().getChildren().add(listed.size() - 1, item);
                item.setExpanded(sources.size() == 1);
            }
        }
    }

    boolean isStepSelected() {
        return getSelectionModel().getSelectedItem() instanceof StepItem;
    }

    /** A selected lesson stands for all its steps. */
    List<Stop> selected() {
        return List.copyOf(getSelectionModel().getSelectedItems().filtered(Objects::nonNull)).stream()
                .flatMap(item -> (item instanceof LessonItem lesson ? lesson.read() : List.of(item)).stream())
                .distinct()
                .map(item -> ((StepItem) item).stop)
                .toList();
    }
}
