package dtlab.core.draw.view.loop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Runs statements in the C-like language of the listings. It sees only their text, and fails on any unknown name. */
final class ListingInterpreter {
    private static final Pattern TOKEN = Pattern.compile("[\\w.]+|\\+\\+|--|&&|[-+*%>!]=|\\S");

    final Map<String, Double> variables = new HashMap<>();
    final Map<String, ToDoubleFunction<double[]>> functions = new HashMap<>();

    /** The variable that the latest line assigned first. */
    String assigned = "";

    private List<String> tokens = List.of();
    private int at;

    ListingInterpreter() {
        functions.put("min", pair -> Math.min(pair[0], pair[1]));
        functions.put("max", pair -> Math.max(pair[0], pair[1]));
        functions.put("float", value -> (double) (float) value[0]);
    }

    double get(String name) {
        return Objects.requireNonNull(variables.get(name), name);
    }

    /** Runs a line, and returns whether the condition holds if it opens a {@code while}. */
    boolean run(String line) {
        tokens = TOKEN.matcher(line).results().map(found -> found.group()).toList();
        at = 0;
        assigned = "";
        if (take("while")) {
            return atom().getAsDouble() != 0;
        }
        if (take("if") && atom().getAsDouble() == 0) {
            assigned = tokens.get(at);
            return false;
        }
        do {
            statement();
        } while (take(";"));
        if (at < tokens.size()) {
            throw new AssertionError("cannot read " + line);
        }
        return false;
    }

    private void statement() {
        String operator = tokens.get(at + 1);
        if (!operator.endsWith("=")) {
            var unused = expression(0).getAsDouble();
            return;
        }
        String name = tokens.get(at);
        at += 2;
        double value = expression(0).getAsDouble();
        variables.put(
                name, operator.equals("=") ? value : apply(operator.substring(0, 1), () -> get(name), () -> value));
        assigned = assigned.isEmpty() ? name : assigned;
    }

    private DoubleSupplier expression(int level) {
        List<Set<String>> levels =
                List.of(Set.of("&&"), Set.of(">=", ">", "<", "!="), Set.of("+", "-"), Set.of("*", "/"));
        if (level == levels.size()) {
            return atom();
        }
        DoubleSupplier result = expression(level + 1);
        while (at < tokens.size() && levels.get(level).contains(tokens.get(at))) {
            String operator = tokens.get(at++);
            DoubleSupplier left = result;
            DoubleSupplier right = expression(level + 1);
            result = () -> apply(operator, left, right);
        }
        return result;
    }

    private static double apply(String operator, DoubleSupplier left, DoubleSupplier right) {
        double a = left.getAsDouble();
        if (operator.equals("&&")) {
            return a == 0 ? 0 : right.getAsDouble();
        }
        double b = right.getAsDouble();
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case ">=" -> a >= b ? 1 : 0;
            case ">" -> a > b ? 1 : 0;
            case "<" -> a < b ? 1 : 0;
            case "!=" -> a != b ? 1 : 0;
            default -> throw new AssertionError(operator);
        };
    }

    private DoubleSupplier atom() {
        if (take("(")) {
            DoubleSupplier inner = expression(0);
            take(")");
            return inner;
        }
        String name = tokens.get(at++);
        if (Character.isDigit(name.charAt(0))) {
            return () -> Double.parseDouble(name);
        } else if (name.equals("!")) {
            DoubleSupplier operand = atom();
            return () -> operand.getAsDouble() == 0 ? 1 : 0;
        } else if (take("(")) {
            var arguments = new ArrayList<DoubleSupplier>();
            while (!take(")")) {
                arguments.add(expression(0));
                take(",");
            }
            return () -> Objects.requireNonNull(functions.get(name), name)
                    .applyAsDouble(arguments.stream()
                            .mapToDouble(DoubleSupplier::getAsDouble)
                            .toArray());
        }
        int change = take("++") ? 1 : take("--") ? -1 : 0;
        return () -> {
            double value = get(name);
            variables.put(name, value + change);
            return value;
        };
    }

    private boolean take(String token) {
        boolean found = at < tokens.size() && tokens.get(at).equals(token);
        at += found ? 1 : 0;
        return found;
    }
}
