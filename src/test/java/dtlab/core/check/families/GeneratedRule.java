package dtlab.core.check.families;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A rule whose verdict is known by construction.
 *
 * @param parts first the one that it is counted under, then any harmless one or second bug
 * @param planted for each separate bug, the lines that may be blamed for it
 */
record GeneratedRule(String source, List<Part> parts, List<Set<Integer>> planted) {
    /** The shapes take turns, and rule number n is always the same. */
    static List<GeneratedRule> first(int count) {
        return IntStream.range(0, count).mapToObj(GeneratedRule::numbered).toList();
    }

    Shape shape() {
        return parts.get(0).shape;
    }

    private static GeneratedRule numbered(int number) {
        var random = new SplittableRandom(number);
        Shape shape = Shape.ALL.get(number % Shape.ALL.size());
        var names = new HashSet<String>();
        var parts = new ArrayList<>(List.of(new Part(shape, random, names)));
        if (!shape.sound() && random.nextInt(6) == 0) {
            parts.add(new Part(companion(random, other -> !other.sound()), random, names));
        }
        if (random.nextInt(5) < 2) {
            parts.add(new Part(companion(random, Shape::sound), random, names));
        }
        return written(parts, random);
    }

    /** Chance is left out, since a rule that has it takes many runs to check. */
    private static Shape companion(SplittableRandom random, Predicate<Shape> wanted) {
        List<Shape> shapes = Shape.ALL.stream()
                .filter(wanted.and(shape -> shape.family() != Family.CHANCE))
                .toList();
        return shapes.get(random.nextInt(shapes.size()));
    }

    /** Shuffles the parts' statements together, and keeps the order within each part. */
    private static GeneratedRule written(List<Part> parts, SplittableRandom random) {
        List<String> lines = opening(parts, random);
        boolean inBlock = !lines.isEmpty();
        Map<Part, Deque<List<Part.Line>>> waiting = new LinkedHashMap<>();
        parts.forEach(part -> waiting.put(part, new ArrayDeque<>(part.statements)));
        Map<Part, Set<Integer>> planted = new LinkedHashMap<>();
        while (!waiting.isEmpty()) {
            Part part = List.copyOf(waiting.keySet()).get(random.nextInt(waiting.size()));
            if (random.nextInt(8) == 0) {
                lines.add(random.nextBoolean() ? "" : "// next: x += 1 * dt");
            }
            for (Part.Line line : waiting.get(part).remove()) {
                lines.add((inBlock ? "  " : "") + line.code());
                if (line.planted()) {
                    planted.computeIfAbsent(part, key -> new TreeSet<>()).add(lines.size());
                }
            }
            waiting.values().removeIf(Deque::isEmpty);
        }
        if (inBlock) {
            lines.add("}");
        }
        return new GeneratedRule(String.join("\n", lines) + "\n", parts, List.copyOf(planted.values()));
    }

    /** All that comes before the update's statements, which may be nothing. */
    private static List<String> opening(List<Part> parts, SplittableRandom random) {
        List<String> start = parts.stream().flatMap(part -> part.start.stream()).toList();
        var lines = new ArrayList<String>();
        if (random.nextInt(4) == 0 && start.stream().noneMatch(line -> line.matches("\\w+\\..*"))) {
            start.forEach(line -> lines.add("let " + line));
            lines.add("function update(dt) {");
        } else if (!start.isEmpty()) {
            lines.add("start { " + String.join("; ", start) + " }");
            lines.add("update {");
        }
        return lines;
    }
}
