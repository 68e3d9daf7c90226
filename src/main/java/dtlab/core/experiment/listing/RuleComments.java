package dtlab.core.experiment.listing;

import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A rule's comments. Each belongs to the first statement on its line, or else to the next one. */
final class RuleComments {
    /** The owner of those that follow the last statement. */
    static final SourcePosition END = new SourcePosition(Integer.MAX_VALUE, 0);

    private final Map<SourcePosition, List<String>> byOwner = new HashMap<>();

    RuleComments(String source, RulePlan plan) {
        var owners = new ArrayList<SourcePosition>();
        plan.fields.values().forEach(field -> owners.add(field.position()));
        Statement.walk(plan.start, statement -> owners.add(statement.position()), expr -> {});
        Statement.walk(plan.update, statement -> owners.add(statement.position()), expr -> {});
        owners.sort(Comparator.comparingInt(SourcePosition::line).thenComparingInt(SourcePosition::column));
        for (Highlighter.Span span : Highlighter.of(source)) {
            if (span.kind() == Highlighter.Kind.COMMENT && !source.startsWith("```", span.start())) {
                long line = Strings.lines(source.substring(0, span.start() + 1)).count();
                SourcePosition owner = owners.stream()
                        .filter(each -> each.line() >= line)
                        .findFirst()
                        .orElse(END);
                Strings.lines(source.substring(span.start(), span.end()).replaceAll("^(//|#|/\\*)|\\*/$", ""))
                        .map(String::strip)
                        .filter(words -> !words.isEmpty())
                        .forEach(byOwner.computeIfAbsent(owner, first -> new ArrayList<>())::add);
            }
        }
    }

    /** The words of each line. */
    List<String> at(SourcePosition position) {
        return byOwner.getOrDefault(position, List.of());
    }
}
