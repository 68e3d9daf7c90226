package dtlab.core.lesson.talk;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A talk with its lessons read. Each step has been found, or is gone for a known reason. */
public record TalkPlan(Text title, OptionalInt minutes, List<Entry> entries) {
    /** A vote, a run and an explanation take about this long in a lecture. */
    private static final double MINUTES_PER_STEP = 2.5;

    /** One line of the talk. */
    public sealed interface Entry {
        StepName name();
    }

    /** A step that was found. */
    public record Stop(StepName name, Lesson lesson, int index) implements Entry {
        /** Every step of a lesson, named in this language. {@code path} is what a talk calls the lesson. */
        public static List<Stop> allOf(String path, Lesson lesson, Lang lang) {
            return IntStream.range(0, lesson.page(lang).steps().size())
                    .mapToObj(i -> new Stop(StepName.of(path, lesson, i, lang), lesson, i))
                    .toList();
        }

        public LessonStep step(Lang lang) {
            List<LessonStep> steps = lesson.page(lang).steps();
            return steps.get(Math.min(index, steps.size() - 1));
        }
    }

    /** A step that was not. It stays in the file until the teacher removes it. */
    public record Gone(StepName name, InputError why) implements Entry {}

    /**
     * Reads the lessons of a talk, and finds its steps.
     *
     * @param file what errors call the talk
     * @param own finds a teacher's lesson by its path
     */
    public static TalkPlan of(Talk talk, String file, Function<String, Optional<LessonSource>> own) {
        var lessons = new HashMap<String, Lesson>();
        var entries = new ArrayList<Entry>();
        for (StepName name : talk.steps()) {
            try {
                Lesson lesson = lessons.computeIfAbsent(name.lesson(), path -> read(name, own));
                entries.add(new Stop(name, lesson, name.indexIn(lesson)));
            } catch (InputError e) {
                entries.add(new Gone(name, e.atLine(name.line()).inFile(file)));
            }
        }
        return new TalkPlan(talk.title(), talk.minutes(), List.copyOf(entries));
    }

    private static Lesson read(StepName name, Function<String, Optional<LessonSource>> own) {
        String quoted = Names.oneLine(name.lesson());
        LessonSource source = name.isBuiltIn()
                ? Lessons.bundled(name.lesson()).orElseThrow(() -> new InputError("talk.error.builtIn", quoted))
                : own.apply(name.lesson()).orElseThrow(() -> new InputError("talk.error.lesson", quoted));
        try {
            return Lesson.read(source);
        } catch (InputError e) {
            throw new InputError("talk.error.unreadable", Names.quote(source.name()), e);
        }
    }

    public Talk talk() {
        return new Talk(title, minutes, entries.stream().map(Entry::name).toList());
    }

    /** The steps that can be given. */
    public List<Stop> stops() {
        return entries.stream()
                .filter(Stop.class::isInstance)
                .map(Stop.class::cast)
                .toList();
    }

    /** Why each of the other steps is gone, with its line. */
    public List<InputError> faults() {
        return entries.stream()
                .filter(Gone.class::isInstance)
                .map(entry -> ((Gone) entry).why())
                .toList();
    }

    public int usualMinutes() {
        return (int) Math.ceil(stops().size() * MINUTES_PER_STEP);
    }

    public int plannedMinutes() {
        return minutes.orElse(usualMinutes());
    }
}
