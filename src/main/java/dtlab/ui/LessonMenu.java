package dtlab.ui;

import dtlab.export.Handout;
import dtlab.lesson.Lessons;
import dtlab.lesson.Shelf;
import dtlab.text.Names;
import dtlab.text.Text;
import dtlab.ui.model.Bookmarks;
import dtlab.ui.model.LatestJob;
import dtlab.ui.model.Place;
import dtlab.ui.model.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The items of the Lessons menu: the course with the student's progress, and a teacher's own lessons. */
final class LessonMenu {
    private static final int MOST_OWN = 30;

    private final Desk desk;
    private final Map<Shelf, Text> bundledTitles = new HashMap<>();

    LessonMenu(Desk desk) {
        this.desk = desk;
    }

    List<MenuItem> items() {
        var items = new ArrayList<MenuItem>();
        for (Shelf shelf : Lessons.bundled()) {
            Text title = bundledTitles.computeIfAbsent(shelf, Lessons::title);
            items.add(item(shelf, Text.join(". ", List.of(Text.of(String.valueOf(items.size() + 1)), title))));
        }
        items.add(new SeparatorMenuItem());
        desk.course().own().stream()
                .limit(MOST_OWN)
                .forEach(shelf -> items.add(item(shelf, Text.of(Names.quote(shelf.name())))));
        items.add(Command.of("openLesson", null, desk.files()::open).menuItem(desk.words()));
        desk.course().place().get().ifPresent(at -> {
            items.add(Command.of("handout", null, () -> handout(at, Handout.Kind.ANSWERS))
                    .menuItem(desk.words()));
            items.add(Command.of("worksheet", null, () -> handout(at, Handout.Kind.WORKSHEET))
                    .menuItem(desk.words()));
        });
        return items;
    }

    private void handout(Place at, Handout.Kind kind) {
        Session session = desk.session();
        String name = at.lesson().shelf().name().replaceFirst("(?i)\\.md$", "") + "-" + Names.of(kind) + ".html";
        desk.prompts()
                .askSave(name)
                .ifPresent(file -> new LatestJob(session.threads())
                        .start(
                                progress -> {
                                    Handout.write(at.lesson(), at.lang(), kind, file, progress);
                                    return file;
                                },
                                written -> session.tell("ui.saved", written),
                                session::report));
    }

    private MenuItem item(Shelf shelf, Text title) {
        Bookmarks bookmarks = desk.course().bookmarks();
        MenuItem item = desk.words().on(new MenuItem(), title);
        item.setId("lesson-" + shelf.name());
        item.setGraphic(new FontIcon(
                bookmarks.isFinished(shelf)
                        ? Feather.CHECK_CIRCLE
                        : bookmarks.isStarted(shelf) ? Feather.BOOKMARK : Feather.CIRCLE));
        item.setOnAction(event -> desk.course().open(shelf));
        return item;
    }
}
