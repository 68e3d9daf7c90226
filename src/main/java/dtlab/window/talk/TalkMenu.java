package dtlab.window.talk;

import dtlab.core.lesson.talk.Talk;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The part of the Lessons menu that starts a built-in talk, returns to the last one, or makes a new one. */
public final class TalkMenu {
    private TalkMenu() {}

    public static Menu of(WindowContext context) {
        Menu menu = context.words().on(new Menu(), Message.of("talk.menu"));
        menu.setId("menu-talks");
        Lecture lecture = context.files().lecture();
        lecture.lastPlace().ifPresent(place -> {
            String title = Names.quote(context.words().now(place.plan().title()));
            Text words = Message.of("talk.menu.resume", title, place.index() + 1, place.count());
            menu.getItems().add(item(context, "resume-talk", words, () -> lecture.goTo(place)));
        });
        for (String name : Talks.NAMES) {
            Talk talk = Talks.load(name);
            Text words =
                    Message.of("talk.menu.item", talk.title(), talk.minutes().orElseThrow());
            menu.getItems()
                    .add(item(
                            context, name, words, () -> context.files().talks().giveBuiltIn(name)));
        }
        Runnable edit = () -> context.files().talks().edit();
        menu.getItems().addAll(new SeparatorMenuItem(), item(context, "edit-talk", Message.of("talk.menu.edit"), edit));
        return menu;
    }

    private static MenuItem item(WindowContext context, String id, Text words, Runnable action) {
        MenuItem item = context.words().on(new MenuItem(), words);
        item.setId("menu-" + id);
        item.setOnAction(event -> action.run());
        return item;
    }
}
