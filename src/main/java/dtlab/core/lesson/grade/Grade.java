package dtlab.core.lesson.grade;

import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One student's results.
 *
 * @param marks in the order of the lessons' names, and of their steps
 * @param notes on each answer that was not counted
 */
public record Grade(List<Mark> marks, List<Text> notes) {
    public static final Grade NONE = new Grade(List.of(), List.of());

    public Score score() {
        return Score.of(marks);
    }

    public Map<LessonOutline, List<Mark>> byLesson() {
        var lessons = new LinkedHashMap<LessonOutline, List<Mark>>();
        marks.forEach(mark -> lessons.computeIfAbsent(mark.lesson(), first -> new ArrayList<>())
                .add(mark));
        return lessons;
    }
}
