package dtlab.core.lesson.grade;

import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One student's answers, each put to its step. A step counts once: its first prediction stands, as it does in a lesson,
 * and a task is solved if one of the latest answers to it solves it. The caller judges the {@link #attempts}, in any order and on any thread.
 */
public final class AnswerSheet {
    /** A student may try a task as often as they like, so this only bounds the work that one file can ask for. */
    private static final int MOST_TRIES = 4;

    private record Place(LessonOutline lesson, int index) {}

    private final Map<Place, Mark> predictions = new HashMap<>();
    private final Map<Place, Deque<Answer>> tasks = new HashMap<>();
    private final Set<Text> notes = new LinkedHashSet<>();

    /** @param files the student's hand-ins, in any order */
    public AnswerSheet(List<HandIn> files, Function<Answer, Optional<LessonOutline>> lessons) {
        for (HandIn file :
                files.stream().sorted(Comparator.comparing(HandIn::saved)).toList()) {
            notes.addAll(file.unreadable());
            for (Answer answer : file.answers()) {
                lessons.apply(answer)
                        .ifPresentOrElse(
                                lesson -> place(answer, lesson),
                                () -> notes.add(Message.of("handin.note.lesson", Names.quote(answer.lesson()))));
            }
        }
    }

    private void place(Answer answer, LessonOutline lesson) {
        Optional<LessonOutline.Found> found = lesson.find(answer.stepId(), answer.step() - 1, answer.choice() - 1);
        if (found.isEmpty()) {
            note(answer.stepId().isEmpty() ? "handin.note.step" : "handin.note.stepGone", answer);
            return;
        }
        var place = new Place(lesson, found.get().index());
        LessonStep step = lesson.steps().get(place.index());
        if (step.task().isPresent() && answer.set().isPresent()) {
            Deque<Answer> latestFirst = tasks.computeIfAbsent(place, none -> new ArrayDeque<>());
            latestFirst.remove(answer);
            latestFirst.addFirst(answer);
            if (latestFirst.size() > MOST_TRIES) {
                latestFirst.removeLast();
            }
        } else if (!step.asks() || answer.choice() == 0) {
            note(answer.set().isPresent() ? "handin.note.noTask" : "handin.note.noQuestion", answer);
        } else if (found.get().choice() < 0) {
            note(answer.stepId().isEmpty() ? "handin.note.choice" : "handin.note.choiceGone", answer);
        } else {
            int choice = found.get().choice();
            boolean right = step.choices().get(choice).right();
            Mark first = predictions.computeIfAbsent(
                    place, none -> new Mark(lesson, place.index(), choice, right, Text.EMPTY, answer));
            if (first.choice() != choice) {
                note("handin.note.twice", answer);
            }
        }
    }

    private void note(String key, Answer answer) {
        notes.add(Message.of(key, Names.quote(answer.lesson()), answer.step(), answer.choice()));
    }

    public List<Attempt> attempts() {
        return tasks.entrySet().stream()
                .flatMap(task -> task.getValue().stream().map(answer -> attempt(task.getKey(), answer)))
                .toList();
    }

    private static Attempt attempt(Place place, Answer answer) {
        boolean byEngine = !place.lesson().steps().get(place.index()).engines().isEmpty();
        return new Attempt(
                place.lesson(),
                place.index(),
                answer.engine().filter(engine -> byEngine),
                answer.set().orElseThrow());
    }

    public Grade grade(Function<Attempt, Attempt.Outcome> judge) {
        var marks = new ArrayList<>(predictions.values());
        tasks.forEach((place, tries) -> {
            Answer answer = tries.stream()
                    .filter(it -> judge.apply(attempt(place, it)).solved())
                    .findFirst()
                    .orElse(tries.getFirst());
            Attempt.Outcome outcome = judge.apply(attempt(place, answer));
            marks.add(new Mark(place.lesson(), place.index(), -1, outcome.solved(), outcome.cause(), answer));
        });
        marks.sort(Mark.IN_COURSE_ORDER);
        return new Grade(List.copyOf(marks), List.copyOf(notes));
    }
}
