package dtlab.web.editor;

import dtlab.core.player.editor.CodeStyles;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/**
 * A textarea for code. Its own letters are clear, and a coloured copy lies under them, so that the caret, undo, a phone's
 * keyboard and input methods are all the browser's. Tab leaves it, and Enter indents.
 */
final class CodeField {
    private static final String INDENT = "  ";

    private final HTMLTextAreaElement area = (HTMLTextAreaElement) Dom.element("textarea", "");
    private final CodeLines copy = new CodeLines();
    private final HTMLElement element = Dom.div("code-field", Dom.div("sheet", copy.element(), area));
    private Optional<SourceLanguage> language = Optional.empty();
    private Optional<InputError> problem = Optional.empty();
    private Set<Integer> marked = Set.of();
    private Object coloured = List.of();

    /** Whether an input method is putting a word together. Its spelling so far is not code. */
    private boolean composing;

    /** {@code typed} gets the whole text after each change by the user. */
    CodeField(PageContext context, Consumer<String> typed) {
        for (String helper : List.of("autocomplete", "autocorrect", "autocapitalize")) {
            area.setAttribute(helper, "off");
        }
        area.withAttr("spellcheck", "false").withAttr("rows", "1");
        context.attribute(area, "aria-label", Message.of("editor.name"));
        copy.element().setAttribute("aria-hidden", "true");
        Runnable changed = () -> {
            if (!composing) {
                typed.accept(area.getValue());
            }
            recolour();
        };
        Dom.on(area, "input", changed);
        Dom.on(area, "compositionstart", () -> setComposing(true));
        Dom.on(area, "compositionend", () -> {
            setComposing(false);
            changed.run();
        });
        Dom.listen(area, "keydown", (KeyboardEvent event) -> {
            // Safari gives the Enter that ends a composition its own name, but not its own code.
            if (event.getKeyCode() == 13 && !composing && insert("\n" + nextIndent())) {
                event.preventDefault();
            }
        });
    }

    private void setComposing(boolean value) {
        composing = value;
        Dom.setClass(element, "composing", value);
    }

    /** That of the caret's line, and one level more after a line that opens a block. */
    private String nextIndent() {
        String before = area.getValue().substring(0, caret(area));
        String line = before.substring(before.lastIndexOf('\n') + 1);
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        boolean opens = line.endsWith("{") || line.endsWith(":");
        return indent + (!opens ? "" : area.getValue().contains("\n\t") ? "\t" : INDENT);
    }

    HTMLElement element() {
        return element;
    }

    /** The same text leaves the caret and the undo history alone. */
    void setText(String text) {
        if (!text.equals(area.getValue())) {
            area.setValue(text);
            recolour();
        }
    }

    /** With no language, the code is a rule. Lines are counted from 1. */
    void decorate(Optional<SourceLanguage> newLanguage, Optional<InputError> newProblem, Set<Integer> lines) {
        boolean reveals = newLanguage.isPresent() && !lines.isEmpty() && !lines.equals(marked) && !hasFocus(area);
        language = newLanguage;
        problem = newProblem;
        marked = lines;
        area.setAttribute("aria-invalid", String.valueOf(problem.isPresent()));
        recolour();
        if (reveals) {
            scrollTo(Collections.min(lines) - 2);
        }
    }

    private void recolour() {
        String text = area.getValue();
        Object now = List.of(text, language, problem, marked);
        if (!now.equals(coloured)) {
            coloured = now;
            copy.show(text, CodeStyles.of(text, language, problem), marked);
        }
    }

    void scrollTo(int line) {
        element.setScrollTop(line <= 1 ? 0 : copy.topOf(line));
    }

    /** The only way to type into a textarea that its undo knows of. Says whether the browser did it. */
    @JSBody(params = "text", script = "return document.execCommand('insertText', false, text);")
    private static native boolean insert(String text);

    @JSBody(params = "area", script = "return area.selectionStart;")
    private static native int caret(HTMLElement area);

    @JSBody(params = "area", script = "return document.activeElement === area;")
    private static native boolean hasFocus(HTMLElement area);
}
