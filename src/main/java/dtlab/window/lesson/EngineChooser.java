package dtlab.window.lesson;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** The row of engines above a step's code. The choice holds for every lesson. */
final class EngineChooser extends SegmentedButton {
    EngineChooser(WindowContext context, LessonPosition at) {
        setId("engines");
        context.words().name(this, Message.of("course.engine"));
        for (CourseEngine engine : at.engines()) {
            var button = new ToggleButton(engine.title());
            button.setId("engine-" + Names.of(engine));
            button.setSelected(at.step().engine().orElseThrow() == engine);
            button.setOnAction(event -> {
                button.setSelected(true);
                context.lessonPlayer().engine().set(engine);
            });
            getButtons().add(button);
        }
    }
}
