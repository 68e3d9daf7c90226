package dtlab.ui;

import dtlab.experiment.Keys;
import dtlab.experiment.Recording;
import dtlab.experiment.check.Finding;
import dtlab.loop.Loops;
import dtlab.text.Message;
import dtlab.text.Text;
import dtlab.ui.model.Course;
import dtlab.ui.model.Judge;
import dtlab.ui.model.Playback;
import dtlab.ui.model.RuleDraft;
import dtlab.ui.model.RuleEdits;
import dtlab.ui.model.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The side panel's page for the chosen lane's code: the editor, its buttons and the verdict. It rests while hidden. */
final class CodePage extends VBox {
    private final Session session;
    private final boolean strip;
    private final Course course;
    private final RuleDraft draft;
    private final Judge judge;
    private final RuleEditor editor;
    private final VerdictView verdict;

    /** In a lesson it is a low {@code strip}, with the verdict beside the editor and no buttons. */
    CodePage(Desk desk, boolean strip) {
        session = desk.session();
        this.strip = strip;
        course = desk.course();
        Words words = desk.words();
        draft = new RuleDraft(session, System::nanoTime);
        judge = new Judge(session);
        editor = new RuleEditor(words, draft::type, desk::focusLanes);
        verdict = new VerdictView(words);
        setId("code-page");
        getStyleClass().add("page");
        VBox.setVgrow(editor, Priority.ALWAYS);
        VBox.setVgrow(verdict, Priority.ALWAYS);
        Button compare = Command.of("compare", null, draft::compare)
                .onlyIf(draft.problem().isEqualTo(Optional.empty()))
                .button(words);
        compare.getStyleClass().add("accent");
        Button restore = Command.of("restoreCode", null, draft::restore).button(words);
        var buttons = new HBox(compare, restore);
        buttons.getStyleClass().add("row");
        Label shared = words.label("editor.shared", "muted");
        shared.setMinWidth(Region.USE_PREF_SIZE);
        MenuButton chooser = Pages.laneChooser(desk);
        HBox.setHgrow(chooser, Priority.ALWAYS);
        var head = new HBox(chooser, shared);
        head.getStyleClass().add("row");
        if (strip) {
            var beside = new HBox(editor, verdict);
            beside.getStyleClass().add("beside");
            editor.setPrefWidth(0);
            HBox.setHgrow(editor, Priority.ALWAYS);
            getChildren().add(beside);
        } else {
            getChildren().addAll(head, editor, buttons, verdict);
        }

        Desk.watch(() -> editor.setText(draft.text().get()), draft.text());
        Desk.watch(() -> editor.setProblem(draft.problem().get()), draft.problem());
        Desk.watch(
                () -> {
                    boolean broken = draft.problem().get().isPresent();

                    MainWindow.showIf(
                            restore,
                            !draft.setup().watches() && (broken || draft.setup().hasRule()));
                    MainWindow.showIf(shared, RuleEdits.inherits(session.experiment(), session.laneIndex()));
                    if (broken || getScene() == null || !isVisible()) {
                        judge.clear();
                    } else {
                        judge.judge(draft.setup());
                    }
                    showVerdict();
                },
                draft.problem(),
                session.document().experiment(),
                session.chosenLane(),
                visibleProperty(),
                sceneProperty());
        Desk.watch(
                this::showVerdict,
                judge.finding(),
                judge.progress(),
                course.task().hints(),
                course.place(),
                words.lang());
        Playback playback = session.playback();
        Desk.watch(
                this::showValues,
                playback.playing(),
                playback.playhead(),
                session.exhibit(),
                session.chosenLane(),
                draft.problem(),
                sceneProperty());
    }

    void startTyping() {
        editor.startTyping();
    }

    private void showVerdict() {
        boolean checking = judge.progress().get() >= 0;
        Optional<Finding> finding =
                checking ? Optional.empty() : judge.finding().get();
        editor.setGuiltyLine(finding.map(Finding::guiltyLine).orElse(OptionalInt.empty()));
        var remarks = new ArrayList<Text>();
        if (finding.isEmpty()) {
            remarks.add(Message.of(draft.problem().get().isPresent() ? "editor.lastGood" : "editor.checking"));
        } else {
            if (!draft.setup().watches()) {
                remarks.add(Message.of("editor.standalone"));
            } else if (draft.setup().get(Keys.WATCH).isEmpty()
                    && !List.of("x", "y").contains(draft.setup().watched())) {
                remarks.add(Message.of("editor.unwatched", draft.setup().watched()));
            }
            if (!draft.setup().loop().equals(Loops.DEFAULT)) {
                remarks.add(Message.of("editor.ownLoop"));
            }
        }
        if (finding.filter(found -> found.guiltyLine().isPresent()).isPresent() && course.withholdsHelp()) {
            verdict.showTitle(finding, List.of(Message.of("course.withheld")));
        } else {
            verdict.show(finding, remarks);
        }
    }

    private void showValues() {
        boolean paused = !session.playback().playing().get() && !strip;
        Recording lane = session.track().lane();
        boolean shown = paused
                && getScene() != null
                && draft.problem().get().isEmpty()
                && lane.setup().listing().equals(draft.setup().listing());
        editor.setTraced(paused);
        editor.setValues(shown ? lane.trace(lane.frameAt(session.playback().now())) : List.of());
    }
}
