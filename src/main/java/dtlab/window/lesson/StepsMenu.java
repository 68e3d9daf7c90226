package dtlab.window.lesson;

import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.LazyMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The items of the menu of a lesson's steps. Each question and task is marked with how the student did. */
final class StepsMenu {
    private StepsMenu() {}

    static List<MenuItem> items(WindowContext context) {
        LessonPlayer player = context.lessonPlayer();
        return player.position().get().map(at -> items(context, at)).orElse(List.of());
    }

    private static List<MenuItem> items(WindowContext context, LessonPosition at) {
        LessonPlayer player = context.lessonPlayer();
        List<LessonStep> all = at.page().steps();
        var items = new ArrayList<>(LazyMenu.numbered(
                IntStream.range(0, all.size())
                        .mapToObj(i -> (i + 1) + ". " + Names.quote(all.get(i).title()))
                        .toList(),
                player::goTo));
        for (int i = 0; i < all.size(); i++) {
            if (LessonOutline.isScored(all.get(i))) {
                items.get(i)
                        .setGraphic(new FontIcon(player.progress()
                                .earned(at, i)
                                .map(earned -> earned ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE)
                                .orElse(Feather.CIRCLE)));
            }
        }
        items.add(new SeparatorMenuItem());
        items.add(Command.of("startOver", null, new MyWork(context)::startOver).menuItem(context.words()));
        return items;
    }
}
