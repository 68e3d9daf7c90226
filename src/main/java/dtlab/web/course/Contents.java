package dtlab.web.course;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.CourseScore;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.lab.NoticeBar;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The list of the site's lessons with the student's progress, and the buttons for their work. */
final class Contents {
    private final PageContext context;
    private final LessonPlayer player;
    private final HTMLElement list = Dom.element("ol", "lesson-list");
    private final HTMLElement total = Dom.element("strong", "course-score");
    private final HTMLElement element;

    /** @param outlines none until the lessons have been read */
    Contents(
            PageContext context,
            ProgressKeeper keeper,
            WorkActions work,
            Observable<List<LessonOutline>> outlines,
            HTMLElement continueButton) {
        this.context = context;
        player = keeper.player();
        element = Dom.div(
                "contents",
                Dom.div(
                        "column",
                        Dom.div(
                                "buttons",
                                total,
                                context.button(Message.of("work.title"), work::review)
                                        .withAttr("class", "my-work"),
                                context.button(Message.of("work.save"), () -> work.save(() -> {}))
                                        .withAttr("class", "save-work"),
                                work.openButton(() -> {})),
                        new NoticeBar(context, false).element(),
                        keeper.warnings(),
                        continueButton,
                        list,
                        context.words(Dom.element("p", "muted where-kept"), keeper.whereKept())));
        Runnable refresh = () -> {
            if (player.position().get().isEmpty()) {
                show(outlines.get());
            }
        };
        Observable.watch(refresh, outlines, keeper.changes(), player.position(), context.lang());
        Dom.on(Window.current(), "storage", refresh);
    }

    HTMLElement element() {
        return element;
    }

    private void show(List<LessonOutline> lessons) {
        Dom.replaceChildren(list);
        for (int i = 0; i < lessons.size(); i++) {
            list.appendChild(Dom.element("li", "", entry(lessons.get(i), i + 1)));
        }
        Dom.setText(total, scoreIn(lessons));
        if (lessons.isEmpty()) {
            list.appendChild(Dom.element("li", "muted", Dom.text(context.say(Message.of("study.reading")))));
        }
    }

    private HTMLElement entry(LessonOutline lesson, int number) {
        LessonSource source = lesson.lesson().source();
        LessonProgress progress = player.progress();
        boolean finished = progress.isFinished(source);
        boolean started = finished || progress.isStarted(source);
        HTMLElement mark =
                Dom.element("span", "letter", Dom.icon(finished ? Icons.RIGHT : started ? Icons.BOOKMARK : Icons.OPEN));
        if (started) {
            mark.withAttr("role", "img")
                    .withAttr("aria-label", context.say(Message.of(finished ? "study.finished" : "study.started")));
        }
        HTMLElement button = Dom.element(
                "button",
                finished ? "choice right" : "choice",
                mark,
                Dom.element(
                        "span",
                        "title",
                        Dom.text(number + ". " + context.say(lesson.lesson().title()))),
                Dom.element("span", "muted", Dom.text(started ? scoreIn(List.of(lesson)) : "")));
        Dom.on(button, "click", () -> player.open(source));
        return button.withAttr("value", source.name());
    }

    private String scoreIn(List<LessonOutline> lessons) {
        CourseScore score = CourseScore.of(player.progress(), lessons);
        return score.possible() == 0 ? "" : context.say(Message.of("work.score", score.points(), score.possible()));
    }
}
