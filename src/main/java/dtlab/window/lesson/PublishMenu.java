package dtlab.window.lesson;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.export.page.Site;
import dtlab.window.model.WindowContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** Saves the open lesson, or the course that it belongs to, as a site's page or a SCORM package. */
final class PublishMenu {
    private final WindowContext context;
    private final Menu menu;

    private PublishMenu(WindowContext context) {
        this.context = context;
        menu = context.words().on(new Menu(), Message.of("publish.menu"));
        menu.setId("menu-publish");
    }

    static Menu of(WindowContext context, LessonSource open) {
        var publish = new PublishMenu(context);
        publish.offer("one", List.of(open), open.name().replaceFirst("(?i)\\.md$", ""));
        List<LessonSource> course = open instanceof LessonSource.Bundled
                ? Lessons.bundled()
                : context.lessonPlayer().own();
        if (course.size() > 1 && course.stream().anyMatch(lesson -> lesson.id().equals(open.id()))) {
            publish.offer("all", course, "course");
        }
        return publish.menu;
    }

    private void offer(String which, List<LessonSource> lessons, String stem) {
        for (String extension : List.of("html", "zip")) {
            MenuItem item = context.words()
                    .on(new MenuItem(), Message.of("publish.menu." + which + "." + extension, lessons.size()));
            item.setId("publish-" + which + "-" + extension);
            boolean scorm = extension.equals("zip");
            // A lesson's own zip often has the plain name.
            item.setOnAction(event -> context.prompts()
                    .askSave(stem + (scorm ? "-scorm." : ".") + extension)
                    .ifPresent(file -> write(lessons, scorm, file)));
            menu.getItems().add(item);
        }
    }

    private void write(List<LessonSource> lessons, boolean scorm, Path file) {
        LongWrite.start(context.session(), file, () -> Site.cost(lessons), progress -> {
            var said = new ArrayList<Text>(List.of(Message.of("ui.saved", file)));
            Site site = Site.of(lessons, Optional.empty(), said::add, progress);
            if (scorm) {
                site.writePackage(file);
            } else {
                site.writePage(file);
            }
            return Text.join("; ", said);
        });
    }
}
