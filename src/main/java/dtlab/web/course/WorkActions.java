package dtlab.web.course;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.HandInWriter;
import dtlab.core.player.lesson.Homework;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.LessonReview;
import dtlab.core.player.state.Job;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.editor.Modal;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** What a student does with their work as a whole: reviews it, hands it in, takes it to another computer, or starts over. */
final class WorkActions {
    private final PageContext context;
    private final LessonPlayer player;
    private final LessonProgress progress;
    private final Homework homework;

    WorkActions(PageContext context, LessonPlayer player, Homework homework) {
        this.context = context;
        this.player = player;
        this.homework = homework;
        progress = player.progress();
    }

    /** Downloads the hand-in. {@code then} runs only if there was one. */
    void save(Runnable then) {
        homework.handIn(nowInUtc(), work -> {
            if (work.answers().isEmpty()) {
                context.session().tell("work.nothing");
            } else if (work.student().isEmpty()) {
                askName(() -> save(then));
            } else {
                String name = HandInWriter.fileName(work.student());
                HTMLElement link = Dom.element("a", "")
                        .withAttr("download", name)
                        .withAttr("href", addressOf(HandInWriter.json(work)));
                link.click();
                context.session().tell("work.saved", work.answers().size(), name);
                then.run();
            }
        });
    }

    private HTMLInputElement nameField() {
        HTMLInputElement name = Dom.input("text", "student-name");
        name.setValue(progress.student());
        Dom.on(name, "input", () -> progress.setStudent(name.getValue()));
        return name;
    }

    private HTMLElement labelled(String key, HTMLElement field) {
        return Dom.element("label", "", context.words(Dom.element("span", ""), Message.of(key)), field);
    }

    private void askName(Runnable then) {
        HTMLInputElement name = nameField();
        var modal = new Modal(context, "ask-name", Message.of("work.save"), labelled("work.name.ask", name));
        HTMLElement given = modal.button("accent name-given", Message.of("work.name.done"), then);
        Dom.setFlag(given, "disabled", true);
        Dom.on(
                name,
                "input",
                () -> Dom.setFlag(given, "disabled", progress.student().isEmpty()));
        Dom.listen(name, "keydown", (KeyboardEvent event) -> {
            // By its code, since the Enter that ends a composition has another.
            if (event.getKeyCode() == 13) {
                event.preventDefault();
                given.click();
            }
        });
        modal.show(Message.of("ui.cancel"));
    }

    /** A button that takes in the answers of a hand-in that was saved before. {@code chosen} runs once a file has been chosen. */
    HTMLElement openButton(Runnable chosen) {
        HTMLInputElement input = Dom.input("file", "saved-work");
        Dom.showIf(input, false);
        Dom.on(input, "change", () -> {
            if (input.getFiles().getLength() > 0) {
                open(input.getFiles().item(0));
                input.setValue("");
                chosen.run();
            }
        });
        return Dom.element("span", "", context.button(Message.of("work.open"), input::click), input);
    }

    private void open(org.teavm.jso.file.File file) {
        String name = file.getName();
        if (file.getSize() > HandIn.MOST_BYTES) {
            context.session().report(new InputError("handin.error.long", HandIn.MOST_BYTES >> 10).inFile(name));
            return;
        }
        read(
                file,
                text -> homework.restore(() -> text, name),
                cause -> context.session().report(new InputError("study.unread", cause).inFile(name)));
    }

    /** Shows the score in every lesson, and what is wrong or left out. Each entry leads to its step. */
    void review() {
        HTMLElement list = Dom.div("", context.words(Dom.element("p", "muted"), Message.of("work.judging")));
        HTMLElement others = Dom.div("buttons");
        var modal =
                new Modal(context, "work", Message.of("work.title"), labelled("work.name", nameField()), list, others);
        others.appendChild(openButton(modal::close));
        if (player.position().get().isPresent()) {
            others.appendChild(context.button(Message.of("ui.do.startOver"), () -> {
                        modal.close();
                        startOver();
                    })
                    .withAttr("class", "start-over"));
        }
        modal.button("accent save-work", Message.of("work.save"), () -> save(() -> {}));
        Job judging = context.scheduler().newJob();
        modal.whenClosed(judging::cancel);
        modal.show(Message.of("ui.close"));
        list.withAttr("tabindex", "-1").focus();
        homework.review(judging, grade -> {
            Dom.replaceChildren(list, context.words(Dom.element("p", "work-total"), LessonReview.total(grade)));
            LessonReview.of(grade, player).forEach(review -> list.appendChild(lesson(review, modal)));
            grade.notes()
                    .forEach(note ->
                            list.appendChild(context.words(Dom.element("p", "muted"), Message.of("work.note", note))));
        });
    }

    private HTMLElement lesson(LessonReview review, Modal modal) {
        Lesson lesson = review.lesson().lesson();
        IntConsumer goTo = index -> {
            modal.close();
            player.open(lesson, index);
        };
        HTMLElement section = Dom.element(
                "section",
                "",
                context.words(Dom.element("h3", ""), lesson.title()),
                context.words(Dom.element("p", "muted"), review.score()));
        for (Mark miss : review.misses()) {
            Dom.append(
                    section,
                    context.button(LessonReview.stepOf(miss), () -> goTo.accept(miss.index()))
                            .withAttr("class", "flat link missed"),
                    new Prose(context, figure -> goTo.accept(miss.index()))
                            .of(LessonReview.explain(miss, context.lang().get()), "aside"));
        }
        if (!review.left().isEmpty()) {
            section.appendChild(context.button(
                            review.leftWords(), () -> goTo.accept(review.left().get(0)))
                    .withAttr("class", "flat link"));
        }
        return section;
    }

    /** Asks first if that would forget any answers. */
    private void startOver() {
        player.keepAttempt();
        Optional<LessonSource> open = openLesson();
        if (open.filter(progress::hasWork).isEmpty()) {
            player.startOver();
            return;
        }
        // Saving takes a while, in which another lesson may have been opened.
        Runnable forget = () -> openLesson().filter(open.get()::equals).ifPresent(same -> player.startOver());
        var modal = new Modal(
                context,
                "ask-over",
                Message.of("ui.do.startOver"),
                context.words(Dom.element("p", ""), Message.of("work.over.ask")));
        modal.button("accent", Message.of("work.over.save"), () -> save(forget));
        modal.button("forget-work", Message.of("work.over.forget"), forget);
        modal.show(Message.of("ui.cancel"));
    }

    private Optional<LessonSource> openLesson() {
        return player.position().get().map(at -> at.lesson().source());
    }

    @JSFunctor
    private interface TextCallback extends JSObject {
        void run(String text);
    }

    @JSBody(
            params = {"file", "done", "failed"},
            script = "file.text().then(done, function(error) { failed(error.name); });")
    private static native void read(JSObject file, TextCallback done, TextCallback failed);

    @JSBody(script = "return new Date().toISOString().slice(0, 19) + 'Z';")
    private static native String nowInUtc();

    @JSBody(params = "json", script = "return URL.createObjectURL(new Blob([json], {type: 'application/json'}));")
    private static native String addressOf(String json);
}
