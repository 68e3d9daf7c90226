package dtlab.window.lesson;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.export.handout.Handout;
import dtlab.export.handout.HandoutCost;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The items of the Lessons menu: the course with the student's progress, and a teacher's own lessons. */
public final class LessonMenu {
    private static final int MOST_OWN = 30;

    private final WindowContext context;
    private final Map<LessonSource, Text> bundledTitles = new HashMap<>();

    public LessonMenu(WindowContext context) {
        this.context = context;
    }

    public List<MenuItem> items() {
        var items = new ArrayList<MenuItem>();
        for (LessonSource source : Lessons.bundled()) {
            Text title = bundledTitles.computeIfAbsent(source, Lessons::title);
            items.add(item(source, Text.join(". ", List.of(Text.of(String.valueOf(items.size() + 1)), title))));
        }
        items.add(new SeparatorMenuItem());
        items.add(workItem("myWork", "work.title.item", () -> WorkDialog.show(context)));
        items.add(workItem("saveWork", "work.save.item", () -> new MyWork(context).save(() -> {})));
        items.add(new SeparatorMenuItem());
        context.lessonPlayer().own().stream()
                .limit(MOST_OWN)
                .forEach(source -> items.add(item(source, Text.of(Names.quote(source.name())))));
        items.add(Command.of("openLesson", null, context.files()::open).menuItem(context.words()));
        context.lessonPlayer().position().get().ifPresent(at -> {
            items.add(Command.of("handout", null, () -> handout(at, Handout.Kind.ANSWERS))
                    .menuItem(context.words()));
            items.add(Command.of("worksheet", null, () -> handout(at, Handout.Kind.WORKSHEET))
                    .menuItem(context.words()));
            items.add(PublishMenu.of(context, at.lesson().source()));
        });
        return items;
    }

    private MenuItem workItem(String id, String key, Runnable action) {
        MenuItem item = context.words().on(new MenuItem(), Message.of(key));
        item.setId("menu-" + id);
        item.setOnAction(event -> action.run());
        return item;
    }

    private void handout(LessonPosition at, Handout.Kind kind) {
        Session session = context.session();
        String name = at.lesson().source().name().replaceFirst("(?i)\\.md$", "") + "-" + Names.of(kind) + ".html";
        context.prompts()
                .askSave(name)
                .ifPresent(file ->
                        LongWrite.start(session, file, () -> HandoutCost.of(at.lesson(), at.lang(), kind), progress -> {
                            Handout.write(at.lesson(), at.lang(), kind, file, progress);
                            return Message.of("ui.saved", file);
                        }));
    }

    private MenuItem item(LessonSource source, Text title) {
        LessonProgress lessonProgress = context.lessonPlayer().progress();
        MenuItem item = context.words().on(new MenuItem(), title);
        item.setId("lesson-" + source.name());
        item.setGraphic(new FontIcon(
                lessonProgress.isFinished(source)
                        ? Feather.CHECK_CIRCLE
                        : lessonProgress.isStarted(source) ? Feather.BOOKMARK : Feather.CIRCLE));
        item.setOnAction(event -> context.lessonPlayer().open(source));
        return item;
    }
}
