package dtlab.core.lesson.handin;

import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a step is known by, whatever its number. A teacher gives steps no names, and may change any one thing about a
 * step, so the id is several clues: the experiment's file, and short hashes of its words in each language.
 *
 * <p>As text it is {@code kind:clues:choices}, such as {@code question:f-race.t5k2pq.q0z81m:8d1x0,*77ab2}.
 *
 * @param clues each starts with the letter of its {@link Clue}
 */
record StepId(Kind kind, List<String> clues, List<ChoiceId> choices) {
    /** Work on a step of one kind never passes to a step of another. */
    enum Kind {
        QUESTION,
        TASK,
        TEXT
    }

    /** The parts that a step is recognised by, and how much each counts. */
    enum Clue {
        FILE("f", 3),
        QUESTION("q", 2),
        TITLE("t", 1),
        ANSWERS("a", 1);

        private final String letter;
        private final int weight;

        Clue(String letter, int weight) {
            this.letter = letter;
            this.weight = weight;
        }
    }

    /** @param hashes of its words in each language */
    record ChoiceId(List<String> hashes, boolean right) {
        @Override
        public String toString() {
            return (right ? "*" : "") + String.join(".", hashes);
        }
    }

    private static final int HASH_RADIX = 36;

    /** Five digits in that radix. */
    private static final int HASHES = 60_466_176;

    /** @param translations one step in each of its languages; the first decides its kind and its number of choices */
    static StepId of(List<LessonStep> translations) {
        LessonStep first = translations.get(0);
        var choices = new ArrayList<ChoiceId>();
        for (int i = 0; i < first.choices().size(); i++) {
            List<String> hashes = translations.stream()
                    .map(LessonStep::choices)
                    .filter(all -> all.size() == first.choices().size())
                    .map(all -> hash(TextSpan.plain(all.get(choices.size()).words())))
                    .distinct()
                    .toList();
            choices.add(new ChoiceId(hashes, first.choices().get(i).right()));
        }
        return new StepId(
                first.asks() ? Kind.QUESTION : first.task().isPresent() ? Kind.TASK : Kind.TEXT,
                translations.stream()
                        .flatMap(step -> cluesOf(step).stream())
                        .distinct()
                        .toList(),
                choices);
    }

    private static List<String> cluesOf(LessonStep step) {
        var clues = new ArrayList<String>();
        // An experiment that is kept from an earlier step says nothing about this one.
        step.setup()
                .map(StepSetup::link)
                .filter(link -> link.line() >= step.line())
                .ifPresent(link -> {
                    String stem = link.file().replaceAll("^.*/|\\.\\w+$", "");
                    clues.add(Clue.FILE.letter + "-" + stem.replaceAll("[.:,\\s]", "_"));
                });
        clues.add(Clue.TITLE.letter + hash(step.title()));
        if (!step.opening().isEmpty()
                && step.opening().get(step.opening().size() - 1) instanceof TextBlock.Paragraph question) {
            clues.add(Clue.QUESTION.letter + hash(TextSpan.plain(question.spans())));
        }
        String answers = Stream.concat(
                        step.choices().stream().map(choice -> TextSpan.plain(choice.words())),
                        step.task().stream()
                                .flatMap(task -> task.goals().stream())
                                .map(Goal::words))
                .sorted()
                .collect(Collectors.joining("|"));
        if (!answers.isEmpty()) {
            clues.add(Clue.ANSWERS.letter + hash(answers));
        }
        return clues;
    }

    /** Java fixes how a string is hashed, so this is the same everywhere. Spaces and letter case do not count. */
    private static String hash(String words) {
        String bare = words.toLowerCase(Locale.ROOT).replaceAll("\\s", "");
        return Integer.toString(Math.floorMod(bare.hashCode(), HASHES), HASH_RADIX);
    }

    /** Empty if the text is no id. */
    static Optional<StepId> parse(String text) {
        String[] parts = text.split(":", -1);
        return Arrays.stream(Kind.values())
                .filter(kind -> parts.length == 3 && Names.of(kind).equals(parts[0]))
                .findFirst()
                .map(kind -> new StepId(
                        kind,
                        split(parts[1], "\\."),
                        split(parts[2], ",").stream()
                                .map(choice ->
                                        new ChoiceId(split(choice.replace("*", ""), "\\."), choice.startsWith("*")))
                                .toList()));
    }

    private static List<String> split(String text, String separator) {
        return text.isEmpty() ? List.of() : List.of(text.split(separator, -1));
    }

    /** Without the clues that would fit one of these other steps as well. */
    StepId apartFrom(List<StepId> others) {
        List<String> own = clues.stream()
                .filter(clue -> others.stream().noneMatch(other -> other.kind == kind && other.clues.contains(clue)))
                .toList();
        return new StepId(kind, own, choices);
    }

    boolean has(Clue part) {
        return shares(part, this);
    }

    boolean shares(Clue part, StepId other) {
        return kind == other.kind
                && clues.stream().anyMatch(clue -> clue.startsWith(part.letter) && other.clues.contains(clue));
    }

    /** How much speaks for the two being one step; 0 if too little does. A title alone may be a mere "Step 2". */
    int likeness(StepId other) {
        int sum = Arrays.stream(Clue.values())
                .filter(part -> shares(part, other))
                .mapToInt(part -> part.weight)
                .sum();
        return sum > Clue.TITLE.weight || kind == Kind.TEXT ? sum : 0;
    }

    /**
     * Where one of this step's choices stands in a later version, or -1. It is found by its words. Choices that were
     * reworded are taken to be in their old order, unless the place of the right one shows that they are not.
     */
    int choiceIn(StepId now, int choice) {
        if (choice < 0 || choice >= choices.size()) {
            return -1;
        }
        List<Integer> same = now.placesOf(choices.get(choice));
        if (!same.isEmpty()) {
            return same.contains(choice) ? choice : same.get(0);
        }
        List<Integer> gone = choicesMissingFrom(now);
        List<Integer> come = now.choicesMissingFrom(this);
        return rightAmong(gone).equals(now.rightAmong(come)) ? come.get(gone.indexOf(choice)) : -1;
    }

    private List<Integer> placesOf(ChoiceId wanted) {
        return places(choice -> !Collections.disjoint(choice.hashes(), wanted.hashes()));
    }

    private List<Integer> choicesMissingFrom(StepId other) {
        return places(choice -> other.placesOf(choice).isEmpty());
    }

    private List<Integer> places(Predicate<ChoiceId> wanted) {
        return IntStream.range(0, choices.size())
                .filter(i -> wanted.test(choices.get(i)))
                .boxed()
                .toList();
    }

    private List<Boolean> rightAmong(List<Integer> places) {
        return places.stream().map(i -> choices.get(i).right()).toList();
    }

    @Override
    public String toString() {
        return Names.of(kind) + ":" + String.join(".", clues) + ":"
                + choices.stream().map(ChoiceId::toString).collect(Collectors.joining(","));
    }
}
