package dtlab.core.lesson;

import dtlab.core.text.Lang;
import java.util.List;

/**
 * A lesson in one language.
 *
 * @param file what errors call it
 * @param summary the text between the title and the first step
 * @param links every link to an experiment, wherever it stands
 */
public record LessonPage(
        String file,
        Lang lang,
        String title,
        List<TextBlock> summary,
        List<LessonStep> steps,
        List<ExperimentLink> links) {

    /** Every step, and one with parts once for each of its engines. */
    public List<LessonStep> variants() {
        return steps.stream().flatMap(step -> step.variants().stream()).toList();
    }
}
