package dtlab.web.course;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** A step's words as far as the student has come: its question and choices, its explanation and its fix. */
final class StepText {
    private final PageContext context;
    private final LessonPlayer player;
    private final Prose prose;
    private final HTMLElement element = Dom.div("step-text");

    StepText(PageContext context, LessonPlayer player, Prose prose) {
        this.context = context;
        this.player = player;
        this.prose = prose;
    }

    HTMLElement element() {
        return element;
    }

    /** Returns the start of what the student has just uncovered, if anything */
    Optional<HTMLElement> show(LessonPosition at) {
        LessonStep step = at.step();
        Dom.replaceChildren(element);
        if (at.index() == 0) {
            element.appendChild(prose.of(at.page().summary(), "muted"));
        }
        element.appendChild(Dom.element("h2", "step-title", Dom.text(step.title())));
        if (!at.engines().isEmpty()) {
            element.appendChild(engines(at));
        }
        HTMLElement newest = Dom.div("choices");
        for (int i = 0; i < step.choices().size(); i++) {
            addChoice(newest, at, i);
        }
        Dom.append(element, prose.of(step.opening(), "opening"), newest);
        if (at.aside() || (at.isRevealed() && step.asks())) {
            step.setup()
                    .ifPresent(it -> element.appendChild(replay(
                            at.aside()
                                    ? Message.of("course.return")
                                    : Text.of(it.link().words()),
                            false)));
        }
        if (at.isRevealed()) {
            element.appendChild(prose.of(step.explanation(), "explanation"));
        }
        if (at.phase() == Phase.FIX && step.fix().isPresent()) {
            newest = replay(step.fixWords(), true);
            Dom.append(element, newest, prose.of(step.closing(), "closing"));
        }
        boolean grown = (step.asks() || at.phase() == Phase.FIX) && at.isRevealed() && !at.aside();
        return grown ? Optional.of(newest) : Optional.empty();
    }

    /** The choice holds for every lesson. */
    private HTMLElement engines(LessonPosition at) {
        HTMLElement group = Dom.div("views engines")
                .withAttr("role", "group")
                .withAttr("aria-label", context.say(Message.of("course.engine")));
        for (CourseEngine engine : at.engines()) {
            group.appendChild(context.button(
                            Text.of(engine.title()), () -> player.engine().set(engine))
                    .withAttr("value", Names.of(engine))
                    .withAttr("aria-pressed", String.valueOf(at.step().engine().orElseThrow() == engine)));
        }
        return group;
    }

    /** Once the run has been seen, the right choice is marked, and the student's own has its reason. */
    private void addChoice(HTMLElement choices, LessonPosition at, int index) {
        Choice choice = at.step().choices().get(index);
        boolean chosen = at.choice() == index;
        boolean judged = at.isRevealed() && (chosen || choice.right());
        Node mark = judged ? Dom.icon(choice.right() ? Icons.RIGHT : Icons.WRONG) : Dom.text(Choice.letter(index));
        String standing = judged ? (choice.right() ? " right" : " wrong") : chosen ? " chosen" : "";
        HTMLElement button = Dom.element(
                "button",
                "choice" + standing,
                Dom.element("span", "letter", mark),
                prose.spans("span", choice.words()));
        button.setAttribute("value", Choice.letter(index));
        Dom.setFlag(button, "disabled", at.phase() != Phase.QUESTION);
        Dom.on(button, "click", () -> player.choose(index));
        choices.appendChild(button);
        if (judged) {
            button.setAttribute(
                    "aria-label",
                    context.say(Message.of(
                            choice.right() ? "course.right" : "course.wrong", TextSpan.plain(choice.words()))));
            choices.appendChild(prose.of(choice.reason(), "aside reason"));
        }
    }

    private HTMLElement replay(Text name, boolean fix) {
        HTMLElement button = Dom.element("button", "replay", Dom.icon(Icons.PLAY), prose.say(name));
        Dom.on(button, "click", () -> player.replay(fix));
        return button;
    }
}
