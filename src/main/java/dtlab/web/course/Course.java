package dtlab.web.course;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.Homework;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A site's lessons. A page makes one when it starts, since that also starts the visit in an LMS. Its screens are built when first asked for. */
public final class Course {
    private final PageContext context;
    private final List<LessonSource> lessons = TeacherLesson.all();
    private final ProgressKeeper keeper;
    private final Homework homework;
    private final WorkActions work;
    private final Value<List<LessonOutline>> outlines = new Value<>(List.of());
    private final Value<Optional<Homework.Bookmark>> bookmark = new Value<>(Optional.empty());
    private final HTMLElement gameSlot = Dom.div("game-slot");
    private boolean outlinesWanted;
    private @Nullable Contents contents;
    private @Nullable LessonScreen screen;

    public Course(PageContext context) {
        this.context = context;
        keeper = new ProgressKeeper(context);
        LessonPlayer player = keeper.player();
        player.setCourse(lessons);
        homework = new Homework(
                context.session(),
                player,
                id -> lessons.stream().filter(source -> source.id().equals(id)).findFirst());
        work = new WorkActions(context, player, homework);
        Observable.watch(this::findBookmark, context.session().inLesson(), outlines);
        if (keeper.inLms()) {
            readOutlines();
        }
    }

    /** Reads every lesson's pages, without their experiments. */
    private void readOutlines() {
        if (outlinesWanted) {
            return;
        }
        outlinesWanted = true;
        context.scheduler()
                .newJob()
                .start(
                        progress -> {
                            var read = new ArrayList<LessonOutline>();
                            for (LessonSource source : lessons) {
                                progress.report((double) read.size() / lessons.size());
                                read.add(new LessonOutline(new Lesson(source, source.pages(), Map.of())));
                            }
                            return read;
                        },
                        read -> {
                            keeper.resume(read);
                            outlines.set(read);
                        },
                        context.session()::report);
    }

    private void findBookmark() {
        bookmark.set(Optional.empty());
        if (player().position().get().isEmpty()) {
            homework.findBookmark(found -> bookmark.set(Optional.of(found)));
        }
    }

    /** A new button that goes on with the course. It is hidden while there is nothing to go on with. */
    public HTMLElement continueButton() {
        HTMLElement button =
                context.attribute(Dom.element("button", "accent continue"), "title", Message.of("work.continue.help"));
        Dom.on(button, "click", () -> bookmark.get().ifPresent(found -> player().open(found.source())));
        Observable.watch(
                () -> {
                    Dom.showIf(button, bookmark.get().isPresent());
                    bookmark.get()
                            .ifPresent(found ->
                                    Dom.setText(button, context.say(Message.of("work.continue", found.title()))));
                },
                bookmark,
                context.lang());
        return button;
    }

    /** The list of lessons, with the score and the buttons for the student's work. It fills the height that it is given. */
    public HTMLElement contents() {
        if (contents == null) {
            contents = new Contents(context, keeper, work, outlines, continueButton());
            HTMLElement element = contents.element();
            Dom.onResize(element, () -> {
                if (element.getClientWidth() > 0) {
                    readOutlines();
                }
            });
        }
        return contents.element();
    }

    /** The open lesson with its lanes. It fills the height that it is given. */
    public HTMLElement lesson() {
        if (screen == null) {
            screen = new LessonScreen(context, keeper, work, gameSlot);
        }
        return screen.element();
    }

    /** An empty element under the lesson's lanes, for a game's bar. */
    public HTMLElement gameSlot() {
        return gameSlot;
    }

    public LessonPlayer player() {
        return keeper.player();
    }

    /** In the site's order. */
    public List<LessonSource> lessons() {
        return lessons;
    }

    /** Whether the page has found an LMS to report to. */
    public boolean inLms() {
        return keeper.inLms();
    }
}
