package dtlab.window.editor;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.script.CallbackLines;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.player.Playback;
import dtlab.core.player.RuleEdits;
import dtlab.core.player.Session;
import dtlab.core.player.editor.CodeReference;
import dtlab.core.player.editor.LiveCheck;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.editor.VerdictReport;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.text.Message;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The side panel's page for the chosen lane's code: the editor, its buttons and the verdict. It rests while hidden. */
public final class CodePage extends VBox {
    private static final PseudoClass SCRIPT = PseudoClass.getPseudoClass("script");

    private final Session session;
    private final boolean strip;
    private final LessonPlayer lessonPlayer;
    private final RuleDraft draft;
    private final LiveCheck judge;
    private final RuleEditor editor;
    private final VerdictView verdict;
    private final ReferenceView reference;

    /** The step and the language whose script was last scrolled to its update. */
    private Object scrolledFor = List.of();

    /** In a lesson it is a low {@code strip}, with the verdict beside the editor and no buttons. */
    public CodePage(WindowContext context, boolean strip) {
        session = context.session();
        this.strip = strip;
        lessonPlayer = context.lessonPlayer();
        Localizer words = context.words();
        draft = new RuleDraft(session, System::nanoTime);
        judge = new LiveCheck(session);
        editor = new RuleEditor(words, draft::type, context::focusLanes);
        verdict = new VerdictView(words, lessonPlayer, () -> showFix(context));
        setId("code-page");
        getStyleClass().add("page");
        VBox.setVgrow(editor, Priority.ALWAYS);
        VBox.setVgrow(verdict, Priority.ALWAYS);
        Button compare = Command.of("compare", null, draft::compare)
                .onlyIf(draft.problem().map(Optional::isEmpty))
                .button(words);
        compare.getStyleClass().add("accent");
        Button restore = Command.of("restoreCode", null, draft::restore).button(words);
        var buttons = new HBox(compare, restore);
        buttons.getStyleClass().add("row");
        Label shared = words.label("editor.shared", "muted");
        shared.setMinWidth(Region.USE_PREF_SIZE);
        MenuButton chooser = Forms.laneChooser(context);
        HBox.setHgrow(chooser, Priority.ALWAYS);
        reference = new ReferenceView(words, verdict);
        Button help = referenceButton(words);
        var head = strip
                ? new HBox(new LanguageSwitch(context, draft), new Region(), help)
                : new HBox(chooser, shared, help);
        head.getStyleClass().add("row");
        if (strip) {
            head.getStyleClass().add("above-editor");
            HBox.setHgrow(head.getChildren().get(1), Priority.ALWAYS);
            Observable.watch(
                    () -> Nodes.showIf(
                            head, help.isVisible() && !lessonPlayer.presenting().get()),
                    FxValues.of(help.visibleProperty()),
                    lessonPlayer.presenting());
            var column = new VBox(head, editor);
            var beside = new HBox(column, verdict);
            beside.getStyleClass().add("beside");
            column.setPrefWidth(0);
            HBox.setHgrow(column, Priority.ALWAYS);
            getChildren().add(beside);
        } else {
            getChildren()
                    .addAll(
                            head,
                            new ShowAs(context, draft, editor, new ScriptFields(context, draft), buttons, verdict));
        }

        Observable.watch(this::showText, draft.text());
        Observable.watch(() -> editor.setProblem(draft.problem().get()), draft.problem());
        Observable.watch(
                () -> {
                    boolean broken = draft.problem().get().isPresent();

                    Nodes.showIf(
                            restore,
                            !draft.setup().watches() && (broken || draft.setup().hasRule()));
                    Optional<LaneScript> script = draft.setup().script();
                    Optional<SourceLanguage> language =
                            draft.setup().get(Keys.SCRIPT).map(it -> it.file().language());
                    editor.setLanguage(language);
                    Nodes.showIf(
                            buttons,
                            script.isEmpty()
                                    || session.experiment().lanes().size() == 1
                                    || !RuleEdits.inherits(session.experiment(), session.laneIndex()));
                    pseudoClassStateChanged(SCRIPT, language.isPresent());
                    Nodes.showIf(shared, RuleEdits.inherits(session.experiment(), session.laneIndex()));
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
                FxValues.of(visibleProperty()),
                FxValues.of(sceneProperty()));
        Observable.watch(
                this::showVerdict,
                draft.text(),
                judge.finding(),
                judge.progress(),
                lessonPlayer.task().hints(),
                lessonPlayer.position(),
                words.lang());
        Playback playback = session.playback();
        Observable.watch(
                this::showValues,
                playback.playing(),
                playback.playhead(),
                session.prepared(),
                session.chosenLane(),
                draft.problem(),
                FxValues.of(sceneProperty()));
    }

    private Button referenceButton(Localizer words) {
        Button button = words.explain(words.on(new Button(), "reference.title"), Message.of("reference.open.help"));
        button.setId("open-reference");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> toggleReference());
        editor.setHelp(FxValues.of(button.visibleProperty()), this::toggleReference);
        Observable.watch(
                () -> {
                    Nodes.showIf(button, draft.setup().script().isEmpty());
                    if (reference.isOpen()) {
                        reference.show(CodeReference.of(draft.setup()));
                    }
                },
                session.document().experiment(),
                session.chosenLane());
        Observable.watch(
                reference::close,
                lessonPlayer
                        .position()
                        .map(open -> open.map(at -> List.of(at.lesson().source(), at.index(), at.aside()))),
                lessonPlayer.presenting(),
                FxValues.of(sceneProperty()));
        return button;
    }

    private void toggleReference() {
        if (reference.isOpen()) {
            reference.close();
        } else {
            reference.show(CodeReference.of(draft.setup()));
            reference.open();
        }
    }

    /** A lesson's strip is low, so a script opens at its update. */
    private void showText() {
        editor.setText(draft.text().get());
        Optional<ScriptFile> file = draft.setup().get(Keys.SCRIPT).map(LaneScript::file);
        Object now = List.of(
                lessonPlayer.position().get().map(LessonPosition::index),
                file.map(it -> it.language().name()));
        if (strip && !now.equals(scrolledFor)) {
            scrolledFor = now;
            file.ifPresent(it -> Platform.runLater(() -> editor.scrollTo(CallbackLines.headerLine(it))));
        }
    }

    public void startTyping() {
        editor.startTyping();
    }

    private void showVerdict() {
        VerdictReport report = VerdictReport.of(draft, judge, lessonPlayer);
        editor.light(report.blamed());
        verdict.show(report);
    }

    private void showFix(WindowContext context) {
        judge.fix()
                .ifPresent(fix -> new FixDialog(context, fix).show(() -> {
                    editor.replaceText(fix.after());
                    draft.replace(fix.after());
                    editor.startTyping();
                }));
    }

    private void showValues() {
        boolean paused = !session.playback().playing().get()
                && !strip
                && draft.setup().get(Keys.SCRIPT).isEmpty();
        Recording lane = session.track().lane();
        boolean shown = paused
                && getScene() != null
                && draft.problem().get().isEmpty()
                && lane.setup().listing().equals(draft.setup().listing());
        editor.setTraced(paused);
        editor.setValues(shown ? lane.trace(lane.frameAt(session.playback().now())) : List.of());
    }
}
