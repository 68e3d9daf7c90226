package dtlab.web.course;

import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextSpan;
import dtlab.core.lesson.task.TaskResult;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.TaskRunner;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLElement;

/** A task's goals, ticked as they are met, the hints that were asked for, and the hidden case that the answer fails. */
final class TaskPanel {
    private final PageContext context;
    private final LessonPlayer player;
    private final TaskRunner runner;
    private final Prose prose;
    private final HTMLElement goals = Dom.element("ul", "goals");
    private final HTMLElement help = Dom.div("task-help").withAttr("role", "status");
    private final HTMLElement caseWords = Dom.element("p", "task-case").withAttr("role", "status");
    private final HTMLElement more = Dom.element("button", "more-help");
    private final HTMLElement toggleCase = Dom.element("button", "toggle-case");
    private final HTMLElement bar = Dom.div("task-bar", caseWords, Dom.div("row", more, toggleCase));
    private Object shownHelp = List.of();

    TaskPanel(PageContext context, LessonPlayer player, Prose prose) {
        this.context = context;
        this.player = player;
        this.prose = prose;
        runner = player.task();
        Dom.on(more, "click", player::help);
        Dom.on(toggleCase, "click", runner::toggleCase);
        Observable.watch(this::show, player.position(), runner.standing(), runner.shownCase(), runner.hints());
    }

    HTMLElement goals() {
        return goals;
    }

    /** The hints, or the words that close the task. */
    HTMLElement help() {
        return help;
    }

    /** The failed case and the buttons, which must always be in sight. */
    HTMLElement bar() {
        return bar;
    }

    private void show() {
        Optional<LessonPosition> open =
                player.position().get().filter(at -> at.step().task().isPresent());
        TaskResult standing = runner.standing().get();
        Dom.showIf(goals, open.isPresent());
        Dom.showIf(help, open.isPresent());
        Dom.showIf(bar, open.filter(at -> !at.aside()).isPresent() && !standing.isDone());
        open.ifPresent(at -> {
            Task task = at.step().task().orElseThrow();
            Dom.replaceChildren(goals);
            for (int i = 0; i < task.goals().size(); i++) {
                goals.appendChild(goal(
                        task.goals().get(i),
                        standing.outcomes().stream().skip(i).findFirst()));
            }
            showHelp(at, task, standing);
            Dom.setText(more, context.say(player.helpWords()));
            Dom.setText(
                    caseWords,
                    TextSpan.unbroken(runner.caseWords().map(context::say).orElse("")));
            Dom.setClass(caseWords, "failed", standing.failedCase().isPresent());
            Dom.setText(toggleCase, context.say(runner.toggleCaseWords()));
            Dom.showIf(toggleCase, runner.caseWords().isPresent());
        });
    }

    /** A screen reader reads these out, so they are set only when they change. */
    private void showHelp(LessonPosition at, Task task, TaskResult standing) {
        Object now =
                List.of(at, standing.fair(), standing.isDone(), runner.hints().get());
        if (now.equals(shownHelp)) {
            return;
        }
        shownHelp = now;
        Dom.replaceChildren(help);
        if (!standing.fair()) {
            help.appendChild(Dom.element("p", "problem", prose.say(Message.of("course.unfair"))));
        }
        if (standing.isDone()) {
            Dom.append(
                    help,
                    Dom.element("strong", "verdict independent task-done", prose.say(Message.of("course.done"))),
                    prose.of(at.step().closing(), "closing"));
        } else {
            task.hints().stream()
                    .limit(runner.hints().get())
                    .forEach(hint -> help.appendChild(prose.of(hint, "aside hint")));
        }
    }

    private HTMLElement goal(Goal goal, Optional<Goal.Outcome> outcome) {
        boolean met = outcome.filter(Goal.Outcome::met).isPresent();
        Text found =
                outcome.<Text>map(it -> Message.of("course.now", it.found())).orElse(Text.of("\u00A0"));
        HTMLElement mark = Dom.element("span", "letter", Dom.icon(met ? Icons.RIGHT : Icons.OPEN))
                .withAttr("role", "img")
                .withAttr("aria-label", context.say(Message.of(met ? "course.met" : "course.unmet", "")));
        return Dom.element(
                "li",
                met ? "goal right" : "goal",
                mark,
                Dom.div(
                        "",
                        Dom.element("strong", "", prose.say(Text.of(goal.words()))),
                        Dom.div("muted", prose.say(found))));
    }
}
