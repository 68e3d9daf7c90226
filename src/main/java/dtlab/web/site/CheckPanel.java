package dtlab.web.site;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ScriptTexts;
import dtlab.core.player.GameSource;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.editor.CodeSamples;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Encodings;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Strings;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.editor.CodeEditor;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** "Check my script": the editor with its verdict, under the ways to get code into it and out again. */
final class CheckPanel {
    private final PageContext context;
    private final Session session;
    private final RuleDraft draft;
    private final HTMLElement element;

    /** What was on show when the user left for another screen. */
    private Experiment kept = CodeSamples.ruleLanes();

    /** The sample that was last put in the editor. */
    private String sample = kept.setup(0).code();

    CheckPanel(PageContext context, LessonPlayer player) {
        this.context = context;
        session = context.session();
        draft = new RuleDraft(session, System::nanoTime);
        HTMLElement tools = Dom.div(
                "check-tools",
                Dom.element(
                        "p",
                        "",
                        context.words(Dom.element("strong", ""), Message.of("mine.invitation")),
                        Dom.text(" "),
                        context.words(Dom.element("span", "muted"), Message.of("mine.private"))),
                Dom.div(
                        "row",
                        fileButton(),
                        samples(),
                        context.button(Message.of("mine.copy"), this::copy),
                        playButton()),
                progress());
        element =
                Dom.div("check-panel", tools, Dom.div("check-code", new CodeEditor(context, draft, player).element()));
        Observable.watch(() -> Dom.setClass(element, "busy", draft.progress().get() >= 0), draft.progress());
        acceptPasteAndDrop();
    }

    void enter() {
        session.open(kept, null);
    }

    void leave() {
        draft.cancel();
        kept = session.experiment();
    }

    private HTMLElement fileButton() {
        HTMLInputElement chooser = Dom.input("file", "");
        Dom.showIf(chooser, false);
        Dom.on(chooser, "change", () -> {
            openFirst(chooser);
            // Else the same file could not be chosen again after it has changed.
            chooser.setValue("");
        });
        HTMLElement button = context.button(Message.of("mine.choose"), chooser::click);
        button.setClassName("accent");
        return Dom.div("", button, chooser);
    }

    private HTMLElement samples() {
        var menu = (HTMLSelectElement) Dom.element("select", "samples");
        List<CodeSamples.Sample> samples = CodeSamples.all();
        menu.appendChild(context.words(Dom.element("option", "").withAttr("hidden", ""), Message.of("mine.samples")));
        samples.forEach(each -> menu.appendChild(context.words(Dom.element("option", ""), each.title())));
        Dom.on(menu, "change", () -> {
            if (menu.getSelectedIndex() > 0) {
                CodeSamples.Sample chosen = samples.get(menu.getSelectedIndex() - 1);
                sample = chosen.source();
                open(chosen.fileName(), sample);
            }
        });
        Observable.watch(
                () -> {
                    if (!draft.text().get().equals(sample)) {
                        menu.setSelectedIndex(0);
                    }
                },
                draft.text());
        return context.attribute(menu, "aria-label", Message.of("mine.samples"));
    }

    private HTMLElement playButton() {
        GameSource game = session.game();
        HTMLElement button = context.button(Message.of("play.start"), game::toggle);
        Observable.watch(
                () -> Dom.showIf(
                        button, !game.running().get() && !game.scriptKeys().isEmpty()),
                session.prepared(),
                game.running());
        return context.attribute(button, "title", Message.of("ui.do.game"));
    }

    private HTMLElement progress() {
        HTMLElement bar = Dom.element("progress", "");
        Observable.watch(
                () -> bar.setAttribute(
                        "value", Numbers.fixed(Math.max(0, draft.progress().get()), 3)),
                draft.progress());
        return Dom.div(
                "row reading",
                Dom.element("label", "row", context.words(Dom.element("span", ""), Message.of("editor.checking")), bar),
                context.button(Message.of("ui.cancel"), draft::cancel));
    }

    /** Pasted text is a whole new script, unless it goes into code of the user's own or is only a part of a line. */
    private void acceptPasteAndDrop() {
        HTMLDocument page = HTMLDocument.current();
        Dom.listen(page, "paste", (Event event) -> {
            String text = Transfers.pastedText(event);
            boolean replacesSample =
                    draft.text().get().equals(sample) && text.strip().contains("\n");
            if (isOnShow() && !text.isBlank() && (replacesSample || !Events.isForField(event))) {
                event.preventDefault();
                open("", Strings.lines(text).collect(Collectors.joining("\n")));
            }
        });
        Dom.listen(page, "dragover", (Event event) -> {
            if (isOnShow() && Transfers.carriesFiles(event)) {
                event.preventDefault();
            }
        });
        Dom.listen(page, "drop", (Event event) -> {
            if (isOnShow() && Transfers.carriesFiles(event)) {
                event.preventDefault();
                openFirst(Transfers.dropped(event));
            }
        });
    }

    private boolean isOnShow() {
        return element.getParentNode() != null && Events.isShown((HTMLElement) element.getFirstChild());
    }

    private void openFirst(JSObject holder) {
        Transfers.readFirstFile(holder, ScriptTexts.MOST_BYTES, this::open, session::report);
    }

    private void open(String fileName, String source) {
        if (source.length() > ScriptTexts.MOST_BYTES) {
            session.report(Encodings.tooLarge(ScriptTexts.MOST_BYTES));
        } else if (isOnShow()) {
            session.stopLive();
            session.notice().set(Notice.NONE);
            draft.open(fileName, source);
        }
    }

    private void copy() {
        session.tell(Transfers.copy(draft.text().get()) ? "editor.showAs.copied" : "mine.copy.refused");
    }

    HTMLElement element() {
        return element;
    }
}
