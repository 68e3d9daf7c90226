package dtlab.core.player.lms;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.StepWork;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One lesson's part of {@link SuspendData}: all the student's progress in it but their code. As text it is its fields,
 * with dots between them.
 *
 * @param name a hash of the lesson's name
 * @param step where the student is, from 0
 * @param states a character for each step: {@code A} to {@code H} for a right prediction, {@code a} to {@code h} for a wrong one,
 *     a digit for a task (1 if solved, plus 2 if its solution was shown), and {@code -} for anything else
 * @param prints a hash of each step's id, which finds the step after the lesson has been edited; may be empty
 */
record LessonDigest(String name, int step, boolean finished, String states, String prints) {
    private static final int RADIX = 36;
    private static final int NAME_DIGITS = 5;
    private static final int PRINT_DIGITS = 3;
    private static final char NOTHING = '-';
    private static final int SOLVED = 1;
    private static final int SHOWN = 2;

    static LessonDigest of(LessonOutline lesson, LessonProgress progress) {
        LessonSource source = lesson.lesson().source();
        var states = new StringBuilder();
        var prints = new StringBuilder();
        for (int i = 0; i < lesson.steps().size(); i++) {
            states.append(state(lesson.steps().get(i), progress.work(source, i)));
            prints.append(print(lesson, i));
        }
        return new LessonDigest(
                nameOf(lesson),
                progress.step(source),
                progress.isFinished(source),
                states.toString(),
                prints.toString());
    }

    private static char state(LessonStep step, StepWork work) {
        if (step.asks() && work.choice() >= 0) {
            return (char) ((work.earns(step) ? 'A' : 'a') + work.choice());
        }
        return step.task().isEmpty()
                ? NOTHING
                : (char) ('0' + (work.solved() ? SOLVED : 0) + (work.solutionShown() ? SHOWN : 0));
    }

    static String nameOf(LessonOutline lesson) {
        return hash(lesson.name(), NAME_DIGITS);
    }

    private static String print(LessonOutline lesson, int index) {
        return hash(lesson.id(index), PRINT_DIGITS);
    }

    private static String hash(String text, int digits) {
        String all = "0".repeat(digits) + Integer.toString(text.hashCode() & Integer.MAX_VALUE, RADIX);
        return all.substring(all.length() - digits);
    }

    /** Empty if the text is damaged. */
    static Optional<LessonDigest> parse(String text) {
        String[] fields = text.split("\\.", -1);
        return fields.length == 5 && fields[1].matches("\\d{1,6}")
                ? Optional.of(new LessonDigest(
                        fields[0], Integer.parseInt(fields[1]), fields[2].equals("f"), fields[3], fields[4]))
                : Optional.empty();
    }

    String text() {
        return String.join(".", name, String.valueOf(step), finished ? "f" : "", states, prints);
    }

    LessonDigest withoutPrints() {
        return new LessonDigest(name, step, finished, states, "");
    }

    /** The work at one of its steps. */
    StepWork work(int index, String code, String engine) {
        char state = states.charAt(index);
        int task = isTask(state) ? state - '0' : 0;
        return new StepWork(choice(state), (task & SOLVED) != 0, (task & SHOWN) != 0, code, engine);
    }

    private static boolean isTask(char state) {
        return state >= '0' && state <= '0' + SOLVED + SHOWN;
    }

    private static int choice(char state) {
        return Character.isLetter(state) ? Character.toLowerCase(state) - 'a' : -1;
    }

    /**
     * Where one of its steps stands in the lesson as it is now. A step that was reworded is taken to be in its old place,
     * unless another has moved there, or the prediction would turn from right to wrong or back.
     */
    OptionalInt find(int index, LessonOutline lesson) {
        int count = lesson.steps().size();
        IntStream unchanged = IntStream.concat(IntStream.of(index).filter(i -> i < count), IntStream.range(0, count))
                .filter(now -> hasPrint(index, print(lesson, now)));
        IntStream reworded = IntStream.of(index)
                .filter(now -> now < count
                        && IntStream.range(0, states.length()).noneMatch(was -> hasPrint(was, print(lesson, now))));
        return IntStream.concat(unchanged, reworded)
                .filter(now -> fits(index, lesson.steps().get(now)))
                .findFirst();
    }

    private boolean hasPrint(int index, String print) {
        return prints.startsWith(print, index * PRINT_DIGITS);
    }

    private boolean fits(int index, LessonStep step) {
        StepWork work = work(index, "", "");
        return work.choice() < step.choices().size() && state(step, work) == states.charAt(index);
    }
}
