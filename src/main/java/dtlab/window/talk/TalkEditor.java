package dtlab.window.talk;

import dtlab.core.lesson.talk.TalkFormat;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.player.lecture.TalkDraft;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.document.LessonFolder;
import dtlab.window.model.Localizer;
import dtlab.window.model.TalkActions;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Dialogs;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The dialog in which a teacher picks steps from lessons, orders them, and saves or gives the talk. The draft outlives it. */
public final class TalkEditor extends VBox {
    private static final int STATUS_LINES = 2;

    private final WindowContext context;
    private final Localizer words;
    private final TalkActions talks;
    private final TalkDraft draft;
    private final TextField title = new TextField();
    private final TextField minutes = new TextField();
    private final StepTree lessons;
    private final ListView<TalkPlan.Entry> steps = new ListView<>();
    private final Label status = new Label();

    public static void show(WindowContext context) {
        Localizer words = context.words();
        context.lessonPlayer().presenting().set(false);
        context.session().playback().playing().set(false);
        var editor = new TalkEditor(context);
        var give = new ButtonType(words.now("talk.edit.give"), ButtonBar.ButtonData.APPLY);
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "talk.edit.title");
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(editor);
        dialog.getDialogPane()
                .getButtonTypes()
                .addAll(give, new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        Node start = dialog.getDialogPane().lookupButton(give);
        start.setId("talk-give");
        start.getStyleClass().add("accent");
        start.disableProperty()
                .bind(Bindings.createBooleanBinding(() -> editor.plan().stops().isEmpty(), editor.steps.getItems()));
        editor.talks.setOnReload(editor::showDraft);
        dialog.setOnHidden(event -> {
            editor.talks.setOnReload(() -> {});
            if (give.equals(dialog.getResult())) {
                context.files().lecture().give(editor.plan());
            }
        });
        dialog.show();
    }

    private TalkEditor(WindowContext context) {
        this.context = context;
        words = context.words();
        talks = context.files().talks();
        draft = talks.draft();
        lessons = new StepTree(lang(), error -> say(error, true));
        setId("talk-editor");
        var sides = new HBox(lessonSide(), talkSide());
        sides.getStyleClass().add("sides");
        VBox.setVgrow(sides, Priority.ALWAYS);
        status.setId("talk-status");
        status.setWrapText(true);
        status.setPrefWidth(0);
        status.setMaxWidth(Double.MAX_VALUE);
        status.minHeightProperty().bind(status.fontProperty().map(font -> font.getSize() * 1.5 * STATUS_LINES));
        status.prefHeightProperty().bind(status.minHeightProperty());
        getChildren().addAll(head(), sides, status);
        lessons.addOwn(context.lessonPlayer().own());
        showDraft();
    }

    private Lang lang() {
        return words.lang().get();
    }

    private TalkPlan plan() {
        return draft.plan().get();
    }

    private Node head() {
        HBox.setHgrow(title, Priority.ALWAYS);
        title.textProperty().addListener((property, was, now) -> draft.rename(lang(), now));
        minutes.textProperty()
                .addListener((property, was, now) -> attempt(() -> {
                    draft.setMinutes(TalkFormat.minutes(now));
                    summarise();
                }));
        return row(
                named("name", title),
                title,
                named("minutes", minutes),
                minutes,
                button("new", () -> {
                    talks.startNew();
                    showDraft();
                }),
                button("open", () -> {
                    talks.load();
                    showDraft();
                }),
                enabledWithSteps(button(
                        "save", () -> talks.save().ifPresent(file -> say(Message.of("ui.saved", file), false)))));
    }

    private Button enabledWithSteps(Button button) {
        button.disableProperty().bind(Bindings.isEmpty(steps.getItems()));
        return button;
    }

    private Node lessonSide() {
        Button add = button("add", this::add);
        add.disableProperty().bind(Bindings.isEmpty(lessons.getSelectionModel().getSelectedItems()));
        lessons.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && lessons.isStepSelected()) {
                add.fire();
            }
        });
        lessons.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                add.fire();
            }
        });
        Button own = button(
                "own",
                () -> context.prompts()
                        .askOpen()
                        .map(path -> LessonFolder.under(path, context.files().outside()))
                        .ifPresent(lessons::addOwn));
        return side("lessons", lessons, row(add, own));
    }

    private Node talkSide() {
        steps.setPlaceholder(words.label("talk.edit.empty", "muted"));
        steps.setCellFactory(list -> new StepCell());
        steps.getSelectionModel().selectedIndexProperty().addListener((property, was, now) -> summarise());
        List<Button> buttons = List.of(
                button("up", () -> showSteps(draft.move(selected(), -1))),
                button("down", () -> showSteps(draft.move(selected(), 1))),
                button("remove", () -> {
                    draft.remove(selected());
                    showSteps(selected());
                }));
        buttons.forEach(button -> button.disableProperty()
                .bind(steps.getSelectionModel().selectedIndexProperty().lessThan(0)));
        steps.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int index = switch (event.getCode()) {
                case UP -> event.isAltDown() ? 0 : -1;
                case DOWN -> event.isAltDown() ? 1 : -1;
                case DELETE, BACK_SPACE -> 2;
                default -> -1;
            };
            if (index >= 0) {
                event.consume();
                buttons.get(index).fire();
            }
        });
        return side("steps", steps, row(buttons.toArray(Node[]::new)));
    }

    private int selected() {
        return steps.getSelectionModel().getSelectedIndex();
    }

    /** New steps go after the selected one. */
    private void add() {
        List<TalkPlan.Stop> picked = lessons.selected();
        int index = selected() < 0 ? steps.getItems().size() : selected() + 1;
        if (!picked.isEmpty()) {
            draft.add(index, picked);
            showSteps(index + picked.size() - 1);
        }
    }

    private void showDraft() {
        TalkPlan plan = plan();
        title.setText(words.now(plan.title()));
        minutes.setText(
                plan.minutes().isPresent() ? String.valueOf(plan.minutes().getAsInt()) : "");
        lessons.addOwn(plan.stops().stream().map(stop -> stop.lesson().source()).toList());
        showSteps(plan.entries().stream()
                .filter(TalkPlan.Gone.class::isInstance)
                .findFirst()
                .map(plan.entries()::indexOf)
                .orElse(-1));
    }

    private void showSteps(int selection) {
        steps.getItems().setAll(plan().entries());
        int index = Math.min(selection, steps.getItems().size() - 1);
        if (index >= 0) {
            steps.getSelectionModel().clearAndSelect(index);
            steps.scrollTo(Math.max(0, index - 4));
        }
        summarise();
    }

    private void summarise() {
        TalkPlan plan = plan();
        minutes.setPromptText(String.valueOf(plan.usualMinutes()));
        Text length = Message.of("talk.edit.length", plan.stops().size(), plan.usualMinutes());
        if (steps.getSelectionModel().getSelectedItem() instanceof TalkPlan.Gone gone) {
            say(gone.why().reason(), true);
        } else if (!plan.faults().isEmpty()) {
            say(Message.of("talk.edit.skips", plan.faults().size()), true);
        } else {
            say(plan.entries().isEmpty() ? Text.EMPTY : length, false);
        }
    }

    private void say(Text text, boolean problem) {
        status.setText(words.now(text));
        status.getStyleClass().removeAll("problem", "muted");
        status.getStyleClass().add(problem ? "problem" : "muted");
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (InputError e) {
            say(e, true);
        }
    }

    private Button button(String id, Runnable action) {
        Button button = words.on(new Button(), "talk.edit." + id);
        button.setId("talk-" + id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> attempt(action));
        return button;
    }

    private Label named(String id, Control control) {
        Label label = words.label("talk.edit." + id, "heading");
        label.setLabelFor(control);
        label.setMinWidth(USE_PREF_SIZE);
        control.setId("talk-" + id);
        return label;
    }

    private Node side(String id, Control list, Node buttons) {
        var side = new VBox(named(id, list), list, buttons);
        side.getStyleClass().add("side");
        VBox.setVgrow(list, Priority.ALWAYS);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }

    private static Region row(Node... nodes) {
        var row = new HBox(nodes);
        row.getStyleClass().add("row");
        row.setMinHeight(USE_PREF_SIZE);
        return row;
    }

    private final class StepCell extends ListCell<TalkPlan.Entry> {
        @Override
        protected void updateItem(TalkPlan.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("gone"), entry instanceof TalkPlan.Gone);
            setText(entry == null ? "" : Names.oneLine((getIndex() + 1) + ". " + describe(entry)));
        }

        private String describe(TalkPlan.Entry entry) {
            return entry instanceof TalkPlan.Stop stop
                    ? stop.step(lang()).title() + "  ·  "
                            + words.now(stop.lesson().title())
                    : words.now("talk.edit.gone", entry.name().heading());
        }
    }
}
