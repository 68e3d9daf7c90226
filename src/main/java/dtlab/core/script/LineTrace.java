package dtlab.core.script;

import dtlab.core.text.Numbers;
import java.util.Map;
import java.util.stream.Collectors;

/** What one line did in a step: the first value of each name that it read, and the last of each that it wrote. */
public record LineTrace(int line, Map<String, Double> read, Map<String, Double> wrote) {
    /** Such as {@code vy 660, dt 0.03333 → y 22}. */
    public String summary() {
        return (list(read) + (wrote.isEmpty() ? "" : " → " + list(wrote))).strip();
    }

    private static String list(Map<String, Double> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + " " + Numbers.significant(entry.getValue(), 4))
                .collect(Collectors.joining(", "));
    }
}
