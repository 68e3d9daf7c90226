package dtlab.ui;

import dtlab.lesson.Lessons;
import dtlab.lesson.Shelf;
import dtlab.text.Names;
import dtlab.text.Text;
import dtlab.ui.model.Bookmarks;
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
        return items;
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
