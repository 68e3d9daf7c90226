package dtlab.window.editor;

import dtlab.core.player.editor.CodeStyles;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.script.LineTrace;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Focus;
import dtlab.window.widgets.Nodes;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.NavigationActions.SelectionPolicy;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * An editor for one rule or script, with highlighting and line numbers. It knows nothing of lanes: its owner hears of each change,
 * and tells it which error, lit lines and values to show.
 */
final class RuleEditor extends VBox {
    private static final PseudoClass TRACED = PseudoClass.getPseudoClass("traced");
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final String INDENT = "  ";

    private static final int PAGE_LINES = 12;

    private final CodeArea area = new ComposingArea();
    private final Value<Optional<InputError>> problem = new Value<>(Optional.empty());
    private final ObjectProperty<Set<Integer>> litLines = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Map<Integer, String>> values = new SimpleObjectProperty<>(Map.of());
    private Optional<SourceLanguage> language = Optional.empty();
    private boolean loading;

    /** False from gaining the focus until a key goes down, so the key that opened the editor is not typed into it. */
    private boolean keyPressedHere;

    /** {@code typed} gets the whole text after each change by the user; {@code leave} runs on Esc. */
    RuleEditor(Localizer words, Consumer<String> typed, Runnable leave) {
        getStyleClass().add("rule-editor");
        area.setWrapText(true);
        area.setParagraphGraphicFactory(index -> new Gutter(index + 1));
        area.setAccessibleRole(AccessibleRole.TEXT_AREA);
        area.accessibleHelpProperty().bind(words.of("editor.help"));
        area.textProperty().addListener((property, was, now) -> {
            if (!loading) {
                typed.accept(now);
            }
            restyle();
        });
        words.name(area, Message.of("editor.name"));
        var scroll = new StackPane(new VirtualizedScrollPane<>(area));
        scroll.getStyleClass().add("sheet");
        VBox.setVgrow(scroll, Priority.ALWAYS);
        var message = new Label();
        message.getStyleClass().add("problem");
        message.setWrapText(true);
        message.setMinHeight(Region.USE_PREF_SIZE);
        Observable.watch(
                () -> {
                    message.setText(problem.get()
                            .map(error -> words.now(CodeStyles.explain(error)))
                            .orElse(""));
                    Nodes.showIf(message, problem.get().isPresent());
                    restyle();
                },
                problem,
                words.lang());
        getChildren().addAll(scroll, message);
        handleKeys(leave, backwards -> Focus.moveOn(backwards ? scroll : message, backwards));
    }

    /** Code that is only for reading, scrolled to the first of some lines that stand out. */
    static RuleEditor readOnly(Localizer words, String code, Set<Integer> lines, Optional<SourceLanguage> language) {
        var listing = new RuleEditor(words, typed -> {}, () -> {});
        listing.area.setEditable(false);
        listing.area.accessibleHelpProperty().bind(words.of(Text.EMPTY));
        listing.setLanguage(language);
        listing.setText(code);
        listing.light(lines);
        lines.forEach(line -> listing.area.setParagraphStyle(line - 1, List.of("changed")));
        listing.area.moveTo(0);
        lines.stream().min(Integer::compare).ifPresent(line -> listing.area.showParagraphAtTop(Math.max(0, line - 2)));
        return listing;
    }

    /** Tab indents, except for someone who came by Tab and is only passing through. */
    private void handleKeys(Runnable leave, Consumer<Boolean> moveOn) {
        area.focusedProperty().addListener((property, was, now) -> keyPressedHere = false);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!keyPressedHere) {
                event.consume();
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean passing = area.isFocusVisible() && !keyPressedHere;
            keyPressedHere = true;
            if (!area.isEditable()) {
                return;
            }
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                leave.run();
            } else if (event.getCode() == KeyCode.TAB && (passing || event.isShiftDown() || event.isControlDown())) {
                event.consume();
                moveOn.accept(event.isShiftDown());
            } else if (event.getCode() == KeyCode.TAB) {
                event.consume();
                area.replaceSelection(area.getText().contains("\n\t") ? "\t" : INDENT);
            } else if ((event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN)) {
                // The editor's own paging throws while no line is laid out.
                event.consume();
                area.moveTo(
                        pageFromCaret(event.getCode() == KeyCode.PAGE_UP ? -1 : 1),
                        event.isShiftDown() ? SelectionPolicy.ADJUST : SelectionPolicy.CLEAR);
                area.requestFollowCaret();
            }
        });
    }

    /** The place a page further (1) or back (-1). */
    private int pageFromCaret(int direction) {
        int line = area.getCurrentParagraph() + direction * PAGE_LINES;
        return line >= area.getParagraphs().size() ? area.getLength() : area.getAbsolutePosition(Math.max(0, line), 0);
    }

    private void restyle() {
        if (area.getLength() > 0) {
            var spans = new StyleSpansBuilder<Collection<String>>();
            CodeStyles.of(area.getText(), language, problem.get())
                    .forEach(run -> spans.add(run.classes(), run.end() - run.start()));
            area.setStyleSpans(0, spans.create());
        }
    }

    /** The language to highlight; empty for a rule. */
    void setLanguage(Optional<SourceLanguage> value) {
        if (!value.equals(language)) {
            language = value;
            restyle();
        }
    }

    /** Shows other text, without reporting it as typed. The same text leaves the caret and the undo history alone. */
    void setText(String text) {
        if (!text.equals(area.getText())) {
            int line = area.getCurrentParagraph();
            replaceText(text);
            area.getUndoManager().forgetHistory();
            if (area.getParagraphs().size() > PAGE_LINES) {
                // A long text is shown from where the user was, and not from its end.
                area.moveTo(Math.min(line, area.getParagraphs().size() - 1), 0);
                area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - 2));
            }
        }
    }

    /** As {@link #setText}, and other text is scrolled to its first line. */
    void setTextFromTop(String text) {
        if (!text.equals(area.getText())) {
            setText(text);
            area.moveTo(0);
            area.showParagraphAtTop(0);
        }
    }

    /** Shows other text, without reporting it as typed. The editor's own undo takes it back in one step. */
    void replaceText(String text) {
        loading = true;
        area.getUndoManager().preventMerge();
        area.replaceText(text);
        area.getUndoManager().preventMerge();
        loading = false;
    }

    void setProblem(Optional<InputError> error) {
        problem.set(error);
    }

    /** Marks these lines' numbers, counted from 1. */
    void light(Set<Integer> lines) {
        boolean changed = !lines.equals(litLines.get());
        litLines.set(lines);
        if (language.isPresent() && changed) {
            // A script is long, so its guilty line is brought into view, unless the user is at work elsewhere in it.
            lines.stream()
                    .min(Integer::compare)
                    .filter(line -> line <= area.getParagraphs().size() && !keyPressedHere)
                    .ifPresent(line -> {
                        area.moveTo(line - 1, 0);
                        area.showParagraphAtTop(Math.max(0, line - 3));
                    });
        }
        markLitLines();
    }

    private void markLitLines() {
        for (int i = 0; i < area.getParagraphs().size() && area.isEditable(); i++) {
            List<String> style = language.isPresent() && litLines.get().contains(i + 1) ? List.of("guilty") : List.of();
            if (!style.equals(List.copyOf(area.getParagraph(i).getParagraphStyle()))) {
                area.setParagraphStyle(i, style);
            }
        }
    }

    /** Makes room under each line for its values, or takes the room away. */
    void setTraced(boolean traced) {
        pseudoClassStateChanged(TRACED, traced);
    }

    void setValues(List<LineTrace> trace) {
        values.set(trace.stream()
                .collect(Collectors.toMap(
                        LineTrace::line, LineTrace::summary, (first, second) -> first + "; " + second)));
    }

    /** Scrolls so that a line, counted from 1, is at the top if the text is long enough. */
    void scrollTo(int line) {
        int index = Math.max(0, Math.min(line, area.getParagraphs().size()) - 1);
        area.moveTo(index, 0);
        area.showParagraphAtTop(index);
    }

    /** While the editor has the focus, F1 runs {@code help} if it is {@code offered}, and else is the window's. */
    void setHelp(Observable<Boolean> offered, Runnable help) {
        Observable.watch(() -> area.getProperties().put(Commands.HAS_HELP, offered.get()), offered);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F1 && offered.get()) {
                event.consume();
                help.run();
            }
        });
    }

    void startTyping() {
        area.requestFocus();
    }

    /** Takes text from an input method also on platforms that do not announce one. */
    private static final class ComposingArea extends CodeArea {
        ComposingArea() {
            setOnInputMethodTextChanged(this::handleInputMethodEvent);
        }
    }

    /** A line's number. It also carries the line's values, which hang out of it into the room under the line. */
    private final class Gutter extends StackPane {
        private final Label shown = new Label();
        private final InvalidationListener refresh;

        Gutter(int line) {
            getStyleClass().add("gutter");
            shown.getStyleClass().add("values");
            shown.setManaged(false);
            shown.setMouseTransparent(true);
            shown.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            getChildren().addAll(new Label(Integer.toString(line)), shown);
            refresh = source -> {
                shown.setText(values.get().getOrDefault(line, ""));
                pseudoClassStateChanged(LIT, litLines.get().contains(line));
                requestLayout();
            };
            var weak = new WeakInvalidationListener(refresh);
            values.addListener(weak);
            litLines.addListener(weak);
            area.widthProperty().addListener(weak);
            refresh.invalidated(values);
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            double height = shown.prefHeight(-1);
            shown.resizeRelocate(getWidth(), getHeight() - height, Math.max(0, area.getWidth() - getWidth()), height);
        }
    }
}
