package dtlab.window.settings;

import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.player.Session;
import dtlab.core.player.form.SettingRow;
import dtlab.core.player.form.SettingRows;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.TextFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * A row for every setting, for the chosen lane or for all lanes. A value that is set here is bold and has a button that
 * hands it back to the default; the others show what they inherit. Settings that make no difference are hidden.
 */
public final class SettingsForm {

    private static final int LONGEST_NAME_BESIDE = 12;

    private final WindowContext context;
    private final Session session;
    private final boolean forLane;
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean refreshing;

    private final Pane rows;
    private final Observable<BiPredicate<String, String>> offered;

    static Region of(WindowContext context, boolean forLane) {
        var rows = new VBox();
        rows.getStyleClass().add("form");
        return new SettingsForm(rows, context, forLane, new Value<>((key, entry) -> true)).rows;
    }

    /** Fills a pane with the rows for all lanes, showing those whose key and entry are {@code offered}. */
    public static void fill(Pane rows, WindowContext context, Observable<BiPredicate<String, String>> offered) {
        new SettingsForm(rows, context, false, offered);
    }

    private SettingsForm(
            Pane rows, WindowContext context, boolean forLane, Observable<BiPredicate<String, String>> offered) {
        this.rows = rows;
        this.offered = offered;
        this.context = context;
        this.forLane = forLane;
        session = context.session();
        var settings = new SettingRows(session, context.words().lang(), forLane);
        for (SettingRow row : settings.all()) {
            add(row);
            if (forLane && row.key().equals(Keys.LOOP.name())) {
                addClaim(settings);
            }
        }
        Observable.watch(
                this::refresh,
                session.document().experiment(),
                session.chosenLane(),
                offered,
                context.words().lang());
    }

    private void refresh() {
        refreshing = true;
        refreshers.forEach(Runnable::run);
        refreshing = false;
    }

    /** Says what an engine lane's model rests on. */
    private void addClaim(SettingRows settings) {
        var claim = new Label();
        claim.setId("lane-claim");
        claim.getStyleClass().add("muted");
        claim.setWrapText(true);
        claim.setMinHeight(Region.USE_PREF_SIZE);
        rows.getChildren().add(claim);
        refreshers.add(() -> {
            claim.setText(EngineChoice.of(settings.inForce())
                    .map(use -> use.claim().in(context.words().lang().get()))
                    .orElse(""));
            Nodes.showIf(claim, !claim.getText().isEmpty());
        });
    }

    private void add(SettingRow row) {
        Control control = row.choices().isEmpty()
                ? field(row.shown(), row.apply())
                : choice(row.choices(), row.choiceTitle(), row.shown(), row.apply());
        if (!row.help().isEmpty()) {
            context.words().explain(control, row.help());
        }
        BooleanSupplier matters = () ->
                offered.get().test(row.key(), row.entry()) && row.matters().getAsBoolean();
        // An engine's spelling has no space to wrap at, so a long name gets a line of its own.
        boolean above = !row.owner().isEmpty() && (!forLane || row.entry().length() > LONGEST_NAME_BESIDE);
        Label label = above ? nameAbove(forLane ? row.name() : row.fullName(), matters) : null;
        addRow(
                row.id(),
                above ? Text.EMPTY : row.name(),
                control,
                row.isSet(),
                matters,
                () -> row.apply().accept(""));
        if (label != null) {
            label.setLabelFor(control);
        }
    }

    private Label nameAbove(Text name, BooleanSupplier matters) {
        Label label = context.words().on(new Label(), name);
        label.getStyleClass().add("muted");
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        rows.getChildren().add(label);
        refreshers.add(() -> Nodes.showIf(label, matters.getAsBoolean()));
        return label;
    }

    private Control field(Supplier<String> shown, Consumer<String> apply) {
        TextField field = TextFields.of(context, shown, apply);
        refreshers.add(() -> field.setText(shown.get()));
        return field;
    }

    private Control choice(
            List<String> choices, Function<String, Text> title, Supplier<String> shown, Consumer<String> apply) {
        ChoiceBox<String> box = context.words().choice(choices, title);
        box.valueProperty().addListener((property, was, now) -> {
            if (!refreshing && now != null && !now.equals(shown.get())) {
                session.attempt(() -> apply.accept(now));
                // An engine that lacks the chosen callback keeps its own.
                if (!now.equals(shown.get())) {
                    refresh();
                }
            }
        });
        refreshers.add(() -> box.setValue(shown.get()));
        return box;
    }

    private void addRow(
            String id, Text name, Control control, BooleanSupplier isSet, BooleanSupplier matters, Runnable clear) {
        control.setId((forLane ? "lane-" : "all-") + id);
        Button clearButton = Command.of("inherit", Feather.X, clear).iconButton(context.words());
        clearButton.setId(control.getId() + "-clear");
        HBox row = Forms.row(context.words(), name, control);
        // In a lesson's strip a setting is the step's own, and there is no default to go back to.
        if (rows instanceof VBox) {
            row.getChildren().add(clearButton);
        }
        rows.getChildren().add(row);
        refreshers.add(() -> {
            Nodes.showIf(row, matters.getAsBoolean());
            row.pseudoClassStateChanged(javafx.css.PseudoClass.getPseudoClass("own"), isSet.getAsBoolean());
            Nodes.showIf(clearButton, isSet.getAsBoolean());
        });
    }
}
