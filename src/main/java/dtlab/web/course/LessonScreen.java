package dtlab.web.course;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonFlow;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.NextButton;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.lab.LanesView;
import dtlab.web.lab.NoticeBar;
import dtlab.web.lab.TransportBar;
import dtlab.web.lab.ViewSwitch;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The open lesson: its lanes, and beside or under them one step's text, its controls and the way on. */
final class LessonScreen {
    /** Where the controls fit under the lanes. On a smaller screen they scroll with the text. */
    private static final String ROOMY = "(min-width: 900px) and (min-height: 560px)";

    private final PageContext context;
    private final LessonPlayer player;
    private final StepText text;
    private final LanesView lanes;
    private final HTMLElement title = Dom.element("h1", "muted");
    private final HTMLElement score = Dom.element("button", "flat score");
    private final HTMLSelectElement steps = (HTMLSelectElement) Dom.element("select", "steps");
    private final HTMLElement next = Dom.element("button", "next");
    private final HTMLElement back;
    private final HTMLElement reset;
    private final HTMLElement scroll =
            Dom.div("scroll").withAttr("tabindex", "0").withAttr("role", "region");
    private final HTMLElement element;
    private Object shownStep = List.of();

    /** @param gameSlot stands under the lanes */
    LessonScreen(PageContext context, ProgressKeeper keeper, WorkActions work, HTMLElement gameSlot) {
        this.context = context;
        player = keeper.player();
        var prose = new Prose(context, player::follow);
        var task = new TaskPanel(context, player, prose);
        var inputs = new StepInputs(context, player);
        text = new StepText(context, player, prose);
        lanes = new LanesView(context);
        back = context.button(Message.of("ui.do.back"), player::back);
        back.setClassName("back");
        reset = context.iconButton(Icons.RESET, Message.of("ui.do.reset"), inputs::reset);
        HTMLElement underLanes = Dom.div("under-lanes");
        HTMLElement inText = Dom.div("in-text");
        Observable<Boolean> roomy = Dom.media(ROOMY);
        Observable.watch(() -> (roomy.get() ? underLanes : inText).appendChild(inputs.element()), roomy);
        HTMLElement playback = Dom.div("controls", new TransportBar(context).element());
        HTMLElement views = new ViewSwitch(context).element();
        Observable.watch(() -> (roomy.get() ? playback : inText).appendChild(views), roomy);
        Dom.append(scroll, keeper.warnings(), text.element(), task.goals(), inText, task.help());
        element = Dom.div(
                "lesson",
                Dom.element(
                        "header",
                        "",
                        context.iconButton(Icons.LIST, Message.of("ui.do.closeLesson"), player::close),
                        title,
                        reset,
                        score),
                Dom.div("lab", lanes.element(), gameSlot, underLanes, playback),
                Dom.div(
                        "reading",
                        new NoticeBar(context, false).element(),
                        scroll,
                        task.bar(),
                        Dom.element("footer", "row", back, steps, next)));
        context.attribute(scroll, "aria-label", Message.of("course.text"));
        context.attribute(steps, "aria-label", Message.of("course.steps"));
        context.attribute(score, "title", Message.of("work.score.help"));
        Dom.on(score, "click", work::review);
        Dom.on(next, "click", player::next);
        Dom.on(steps, "change", () -> player.goTo(steps.getSelectedIndex()));
        Dom.listen(HTMLDocument.current(), "keydown", this::chooseByKey);
        Observable.watch(() -> player.position().get().ifPresent(this::showStep), player.position());
        Observable.watch(
                () -> player.position().get().ifPresent(this::showStanding),
                player.position(),
                player.task().standing(),
                player.progress().solves());
        player.task().hints().onChange((was, now) -> revealIf(now > was, task.help()));
        player.task()
                .standing()
                .onChange((was, now) -> revealIf(now.isDone() && !was.isDone() && !isTypingIn(scroll), task.help()));
    }

    HTMLElement element() {
        return element;
    }

    private void chooseByKey(KeyboardEvent event) {
        boolean plain = !event.isCtrlKey() && !event.isAltKey() && !event.isMetaKey();
        if (!plain
                || !player.isAsking()
                || isTypingIn(element)
                || context.session().game().running().get()) {
            return;
        }
        int count = player.position().get().orElseThrow().step().choices().size();
        for (int i = 0; i < count; i++) {
            if (Choice.letter(i).equalsIgnoreCase(event.getKey())
                    || String.valueOf(i + 1).equals(event.getKey())) {
                event.preventDefault();
                player.choose(i);
            }
        }
    }

    private void showStep(LessonPosition at) {
        boolean hadFocus = Dom.hasFocusIn(text.element());
        int scrolled = scroll.getScrollTop();
        Dom.setClass(element, "text-only", !LessonFlow.hasPicture(at));
        lanes.asking().set(player.isAsking());
        Dom.setText(title, at.page().title());
        Dom.setFlag(back, "disabled", at.index() == 0);
        Dom.showIf(reset, !at.controls().isEmpty());
        Optional<HTMLElement> newest = text.show(at);
        Object step = List.of(at.lesson().source(), at.index());
        scroll.setScrollTop(
                step.equals(shownStep)
                        ? newest.map(part -> part.getOffsetTop() - 4).orElse(scrolled)
                        : 0);
        shownStep = step;
        if (hadFocus) {
            scroll.focus();
        }
    }

    private void showStanding(LessonPosition at) {
        NextButton button = NextButton.of(player, at);
        Dom.setText(next, context.say(button.words()));
        Dom.setClass(next, "accent", button.isUrged());
        List<LessonStep> all = at.page().steps();
        long possible = all.stream().filter(LessonOutline::isScored).count();
        Dom.setText(
                score, context.say(Message.of("work.score", player.progress().points(at), possible)));
        Dom.showIf(score, possible > 0);
        Dom.replaceChildren(steps);
        for (int i = 0; i < all.size(); i++) {
            String mark = player.progress()
                    .earned(at, i)
                    .map(earned -> earned ? " ✓" : " ✗")
                    .orElse("");
            steps.appendChild(Dom.element(
                    "option",
                    "",
                    Dom.text((i + 1) + " / " + all.size() + "\u2003"
                            + Names.quote(all.get(i).title()) + mark)));
        }
        steps.setSelectedIndex(at.index());
    }

    /** Scrolls to the newest hint, or to the start of the words that close the task. */
    private void revealIf(boolean grown, HTMLElement part) {
        if (grown) {
            int spare = scroll.getClientHeight() - part.getOffsetHeight();
            scroll.setScrollTop(
                    player.task().standing().get().isDone()
                            ? part.getOffsetTop() - Math.max(0, spare)
                            : scroll.getScrollHeight());
        }
    }

    @JSBody(
            params = "part",
            script = "return !!part.querySelector('textarea:focus, select:focus, input[type=text]:focus');")
    private static native boolean isTypingIn(HTMLElement part);
}
