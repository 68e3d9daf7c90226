package dtlab.core.lesson.handin;

import dtlab.core.text.Names;
import java.util.stream.Collectors;

/** Writes a hand-in as JSON, with an answer on each line. */
public final class HandInWriter {
    private HandInWriter() {}

    public static String json(HandIn work) {
        return "{\"format\": " + HandIn.FORMAT
                + ", \"student\": " + JsonText.string(work.student())
                + optional("saved", work.saved())
                + work.answers().stream()
                        .map(answer -> "\n  " + json(answer))
                        .collect(Collectors.joining(",", ", \"answers\": [", "\n]}\n"));
    }

    /** A name that tells a teacher whose file it is, and that every system accepts. */
    public static String fileName(String student) {
        String name = student.replaceAll("[^\\p{L}\\p{Nd}]+", "-").replaceAll("^-|-$", "");
        return "dtlab-" + (name.isEmpty() ? "work" : name) + ".json";
    }

    private static String json(Answer answer) {
        return "{\"lesson\": " + JsonText.string(answer.lesson())
                + ", \"step\": " + answer.step()
                + (answer.choice() > 0 ? ", \"choice\": " + answer.choice() : "")
                + answer.set().map(set -> ", \"set\": " + set.json()).orElse("")
                + optional("engine", answer.engine().map(Names::of).orElse(""))
                + (answer.solutionShown() ? ", \"solutionShown\": true" : "")
                + optional("lessonTitle", answer.lessonTitle())
                + optional("stepId", answer.stepId())
                + "}";
    }

    private static String optional(String key, String value) {
        return value.isEmpty() ? "" : ", \"" + key + "\": " + JsonText.string(value);
    }
}
