package dtlab.core.check.families;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shape with its numbers, names, temporaries and line order drawn. It shares no variable with another part. */
final class Part {
    record Line(String code, boolean planted) {}

    private static final Pattern NUMBER = Pattern.compile("\\{([\\w.+]+)}");
    private static final Pattern RANGE = Pattern.compile("([\\d.]+)\\.\\.([\\d.]+)([iu]?)");
    private static final Pattern ROLE = Pattern.compile("\\$(\\w)");
    private static final Pattern TEMPORARY = Pattern.compile("\\[(.*)]");
    private static final List<Double> UNITS = List.of(0.001, 0.02, 1.0, 1.0, 1.0, 32.0, 1000.0);
    private static final Map<String, List<String>> NAMES = Map.of(
            "o", List.of("x", "y", "x", "y", "enemy.x", "camY", "angle", "fuel", "score", "hp", "offset", "q"),
            "v", List.of("vx", "vy", "speed", "vel", "enemy.vx", "spin", "w"),
            "c", List.of("timer", "clock", "elapsed", "wait", "acc", "n", "this.cooldown"),
            "k", List.of("k", "amount", "part", "mark", "m", "value"),
            "f", List.of("flag", "armed", "latch", "once", "state"),
            "t", List.of("tmp", "a", "d", "change", "factor", "h"));

    final Shape shape;
    final List<String> start = new ArrayList<>();

    /** The outermost statements of the update, each as its lines. */
    final List<List<Line>> statements = new ArrayList<>();

    private final SplittableRandom random;
    private final Set<String> takenNames;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, BigDecimal> numbers = new HashMap<>();
    private final BigDecimal unit;

    /** Adds the names that it uses to {@code takenNames}. */
    Part(Shape shape, SplittableRandom random, Set<String> takenNames) {
        this.shape = shape;
        this.random = random;
        this.takenNames = takenNames;
        unit = BigDecimal.valueOf(UNITS.get(random.nextInt(UNITS.size())));
        int origin = random.nextBoolean() ? 0 : random.nextInt(-5000, 5000);
        numbers.put("O", unit.multiply(BigDecimal.valueOf(origin)));
        if (origin != 0 && shape.lines().stream().noneMatch(line -> line.startsWith("start $o"))) {
            start.add(fill("$o = {O}"));
        }
        for (String line : reordered(shape.lines())) {
            if (line.startsWith("pick ")) {
                numbers.put(
                        line.substring(5, line.lastIndexOf(' ')), number(line.substring(line.lastIndexOf(' ') + 1)));
            } else if (line.startsWith("start ")) {
                start.add(fill(line.substring(6)));
            } else {
                addToUpdate(line);
            }
        }
    }

    /** The variable that a player sees. */
    String outcome() {
        return name("o");
    }

    private List<String> reordered(List<String> template) {
        var lines = new ArrayList<>(template);
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i - 1).contains("~") && lines.get(i).contains("~") && random.nextBoolean()) {
                Collections.swap(lines, i - 1, i);
            }
        }
        return lines.stream().map(line -> line.replace("~", "")).toList();
    }

    private void addToUpdate(String template) {
        String indent = template.startsWith(" ") ? "  " : "";
        boolean planted = template.strip().startsWith("!");
        String code = fill(template.strip().substring(planted ? 1 : 0));
        if (indent.isEmpty() && !code.equals("}")) {
            statements.add(new ArrayList<>());
        }
        List<Line> statement = statements.get(statements.size() - 1);
        Matcher temporary = TEMPORARY.matcher(code);
        if (temporary.find() && random.nextInt(3) == 0) {
            String name = freshName("t");
            statement.add(new Line(indent + name + " = " + temporary.group(1), planted));
            code = temporary.replaceFirst(name);
        }
        statement.add(new Line(indent + code.replace("[", "").replace("]", ""), planted));
    }

    private String fill(String template) {
        String named = ROLE.matcher(template).replaceAll(role -> name(role.group(1)));
        return NUMBER.matcher(named)
                .replaceAll(found -> number(found.group(1)).stripTrailingZeros().toPlainString());
    }

    private BigDecimal number(String spec) {
        Matcher range = RANGE.matcher(spec);
        if (!range.matches()) {
            return Arrays.stream(spec.split("\\+")).map(numbers::get).reduce(BigDecimal.ZERO, BigDecimal::add);
        }
        double low = Double.parseDouble(range.group(1));
        double value = low + random.nextDouble() * (Double.parseDouble(range.group(2)) - low);
        var rounded = new BigDecimal(value, new MathContext(4));
        return switch (range.group(3)) {
            case "i" -> BigDecimal.valueOf(Math.round(value));
            case "u" -> rounded.multiply(unit);
            default -> rounded;
        };
    }

    private String name(String role) {
        return names.computeIfAbsent(role, this::freshName);
    }

    private String freshName(String role) {
        List<String> choices = NAMES.get(role);
        String name = choices.get(random.nextInt(choices.size()));
        while (!takenNames.add(name)) {
            name += "2";
        }
        return name;
    }
}
