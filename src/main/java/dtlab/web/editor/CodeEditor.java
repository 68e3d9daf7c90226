package dtlab.web.editor;

import dtlab.core.experiment.script.CallbackLines;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.Session;
import dtlab.core.player.editor.CodeReference;
import dtlab.core.player.editor.CodeStyles;
import dtlab.core.player.editor.LiveCheck;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.editor.VerdictReport;
import dtlab.core.player.lesson.AnswerLanguage;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLElement;

/** The chosen lane's rule or script in an editor, with its error, its verdict and its reference. It rests while hidden. */
public final class CodeEditor {
    private final PageContext context;
    private final Session session;
    private final RuleDraft draft;
    private final LessonPlayer player;
    private final LiveCheck check;
    private final CodeField field;
    private final HTMLElement problem = Dom.element("p", "problem").withAttr("role", "status");
    private final HTMLElement verdict = Dom.element("strong", "verdict").withAttr("role", "status");
    private final HTMLElement explanation = Dom.div("explanation");
    private final HTMLElement showFix;
    private final HTMLElement reference;
    private final HTMLElement element;
    private final Value<Boolean> shown = new Value<>(false);
    private final Map<LessonSource, Text> lessonTitles = new HashMap<>();

    /** The step and the language whose script was last scrolled to its update. */
    private Object scrolledFor = List.of();

    public CodeEditor(PageContext context, RuleDraft draft, LessonPlayer player) {
        this.context = context;
        this.draft = draft;
        this.player = player;
        session = context.session();
        check = new LiveCheck(session);
        field = new CodeField(context, draft::type);
        var preview = new FixPreview(context);
        showFix = context.button(
                Message.of("editor.fix.show"),
                () -> check.fix().ifPresent(fix -> preview.show(fix, language(), () -> draft.replace(fix.after()))));
        showFix.setClassName("show-fix");
        reference = context.button(Message.of("reference.title"), this::showReference);
        reference.setClassName("flat open-reference");
        HTMLElement findings = Dom.element("section", "findings", Dom.div("row", verdict, showFix), explanation)
                .withAttr("tabindex", "0");
        context.attribute(findings, "aria-label", Message.of("editor.verdict"));
        element = Dom.div(
                "code-editor",
                Dom.div("writing", Dom.div("tools", languageSwitch(), reference), field.element(), problem),
                findings);
        Dom.onResize(element, () -> shown.set(element.getClientWidth() > 0));
        Observable.watch(this::showText, draft.text(), shown);
        Observable.watch(this::judge, draft.problem(), session.document().experiment(), session.chosenLane(), shown);
        Observable.watch(
                this::showVerdict,
                draft.text(),
                check.finding(),
                check.progress(),
                player.task().hints(),
                player.position(),
                context.lang());
    }

    public HTMLElement element() {
        return element;
    }

    private Optional<SourceLanguage> language() {
        return draft.setup().get(Keys.SCRIPT).map(script -> script.file().language());
    }

    /** In a lesson the editor is low, so a script opens at its update. */
    private void showText() {
        if (!shown.get()) {
            return;
        }
        field.setText(draft.text().get());
        Optional<ScriptFile> file = draft.setup().get(Keys.SCRIPT).map(LaneScript::file);
        Object now = List.of(
                player.position().get().map(LessonPosition::index), language().map(SourceLanguage::name));
        if (session.inLesson().get() && !now.equals(scrolledFor)) {
            scrolledFor = now;
            field.scrollTo(file.map(CallbackLines::headerLine).orElse(1));
        }
    }

    private void judge() {
        if (shown.get() && draft.problem().get().isEmpty()) {
            check.judge(draft.setup());
        } else {
            check.clear();
        }
        showVerdict();
    }

    private void showVerdict() {
        if (!shown.get()) {
            return;
        }
        VerdictReport report = VerdictReport.of(draft, check, player);
        field.decorate(language(), draft.problem().get(), report.blamed());
        Dom.setClass(element, "script", language().isPresent());
        Dom.setText(
                problem,
                draft.problem().get().map(CodeStyles::explain).map(context::say).orElse(""));
        Dom.setText(verdict, report.verdict().map(it -> context.say(it.title())).orElse(""));
        verdict.setClassName("verdict " + report.verdict().map(Names::of).orElse(""));
        Dom.showIf(showFix, report.fix().isPresent());
        Dom.showIf(reference, draft.setup().script().isEmpty());
        Dom.replaceChildren(explanation);
        report.lines().forEach(line -> explanation.appendChild(line(line)));
    }

    private HTMLElement line(VerdictReport.Line line) {
        if (line instanceof VerdictReport.Sentence sentence) {
            return Dom.element("p", sentence.isRemark() ? "muted" : "", Dom.text(context.say(sentence.words())));
        }
        var link = (VerdictReport.LessonLink) line;
        HTMLElement button = context.button(
                link.words(lessonTitles.computeIfAbsent(link.lesson(), Lessons::title)),
                () -> player.open(link.lesson()));
        button.setClassName("flat link");
        return button;
    }

    /** The buttons that turn a step's rule into each engine's language and back. */
    private HTMLElement languageSwitch() {
        AnswerLanguage answers = player.answerLanguage();
        HTMLElement group = context.attribute(
                Dom.div("views answer-language").withAttr("role", "group"),
                "aria-label",
                Message.of("editor.language"));
        for (Optional<CourseEngine> language : AnswerLanguage.choices()) {
            HTMLElement button = context.button(
                    Text.of(language.map(CourseEngine::title).orElse("dtlab")),
                    () -> draft.switchTo(answers, language));
            button.setAttribute("value", language.map(Names::of).orElse("dtlab"));
            group.appendChild(context.attribute(button, "title", AnswerLanguage.help(language)));
            Observable.watch(
                    () -> button.setAttribute(
                            "aria-pressed",
                            String.valueOf(
                                    answers.isOffered() && answers.current().equals(language))),
                    player.position(),
                    session.document().experiment(),
                    session.chosenLane());
        }
        Observable.watch(() -> Dom.showIf(group, answers.isOffered()), player.position());
        return group;
    }

    private void showReference() {
        HTMLElement sections = Dom.div("");
        for (CodeReference.Section section : CodeReference.of(draft.setup())) {
            HTMLElement entries = Dom.element("dl", "");
            for (CodeReference.Entry entry : section.entries()) {
                HTMLElement pieces = Dom.element("dt", "");
                entry.code().forEach(piece -> pieces.appendChild(Dom.element("code", "", Dom.text(piece))));
                Dom.append(entries, pieces, Dom.element("dd", "", Dom.text(context.say(entry.meaning()))));
            }
            Dom.append(sections, Dom.element("h3", "", Dom.text(context.say(section.title()))), entries);
        }
        new Modal(context, "reference", Message.of("reference.title"), sections).show(Message.of("ui.close"));
    }
}
