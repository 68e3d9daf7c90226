package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.SourceMap.Assignment;
import dtlab.core.script.rule.SourceMap.Setting;
import dtlab.core.script.rule.SourceMap.Site;
import dtlab.core.script.rule.SourceMap.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Carries changes to a rule's tree back into its text, in the text's own spelling. All else stays byte for byte. */
public final class RulePatch {
    private final String source;
    private final Parser parsed;
    private final Dialect dialect;
    private final Map<SourcePosition, List<Statement.Assign>> assignments = new HashMap<>();
    private final Map<SourcePosition, Expr> conditions = new HashMap<>();

    /** The new text of each span that changes. */
    private final Map<Span, String> edits = new TreeMap<>(Comparator.comparingInt(Span::start));

    private RulePatch(String source, Script changed) {
        this.source = source;
        parsed = Parser.of(source, Set.of());
        dialect = Dialect.of(parsed.symbols.headers(), Lexer.of(source));
        Statement.walk(changed.start(), this::index, expr -> {});
        changed.handlers().forEach(handler -> Statement.walk(handler.body(), this::index, expr -> {}));
    }

    /**
     * The rule's source with each assignment and each condition that differs in {@code changed} rewritten. They are
     * matched by position. An assignment that is gone, or has become {@code x = x}, is deleted. An integer variable that
     * is now given a value without truncation is declared as a float.
     */
    public static String apply(Rule rule, Script changed) {
        var patch = new RulePatch(rule.source(), changed);
        patch.parsed.map.sites.forEach(patch::retype);
        patch.parsed.map.sites.forEach(patch::rewrite);
        patch.parsed.map.conditions.forEach(patch::rewrite);
        return patch.result();
    }

    private void index(Statement statement) {
        if (statement instanceof Statement.Assign assign) {
            assignments
                    .computeIfAbsent(assign.position(), at -> new ArrayList<>())
                    .add(assign);
        } else if (statement instanceof Statement.If choice) {
            choice.branches().forEach(branch -> conditions.put(branch.position(), branch.condition()));
        }
    }

    private String result() {
        var out = new StringBuilder();
        int at = 0;
        for (Map.Entry<Span, String> edit : edits.entrySet()) {
            // Two deletions on one line may both take the space between them.
            out.append(source, at, Math.max(at, edit.getKey().start())).append(edit.getValue());
            at = edit.getKey().end();
        }
        return out.append(source, at, source.length()).toString();
    }

    private void rewrite(SourceMap.Condition condition) {
        Expr now = conditions.getOrDefault(condition.position(), condition.expr());
        if (!now.withoutPositions().equals(condition.expr().withoutPositions())) {
            var printer = new SourcePrinter(source, parsed, dialect, condition.span(), condition.place());
            edits.put(condition.span(), printer.text(now));
        }
    }

    private List<Statement.Assign> changed(Assignment old) {
        return assignments.getOrDefault(old.parsed().position(), List.of());
    }

    private static boolean same(List<Statement.Assign> now, Statement.Assign old) {
        return Statement.withoutPositions(List.copyOf(now)).equals(Statement.withoutPositions(List.of(old)));
    }

    private void retype(Site site) {
        for (Assignment old : site.assignments()) {
            if (changed(old).stream()
                    .anyMatch(now -> now.name().equals(old.parsed().name()) && keepsFraction(now))) {
                old.integerType().ifPresent(type -> edits.put(new Span(type.start(), type.end()), "float"));
            }
        }
    }

    private static boolean keepsFraction(Statement.Assign assign) {
        return !doesNothing(assign) && !(assign.operator().equals("=") && Parser.needsNoTruncation(assign.value()));
    }

    /** A span's text. If that holds a type that has changed, as {@code x: int = 0} may, it takes the change over. */
    private String take(Span span) {
        for (Span type : List.copyOf(edits.keySet())) {
            if (span.contains(type)) {
                return source.substring(span.start(), type.start())
                        + edits.remove(type)
                        + source.substring(type.end(), span.end());
            }
        }
        return span.in(source);
    }

    private void rewrite(Site site) {
        if (site.assignments().stream().allMatch(old -> same(changed(old), old.parsed()))) {
            return;
        }
        var printer = new SourcePrinter(source, parsed, dialect, site.span(), site.place());
        var texts = new ArrayList<String>();
        for (Assignment old : site.assignments()) {
            for (Statement.Assign assign : changed(old)) {
                Statement.Assign now = asWritten(assign, old);
                if (!doesNothing(now)) {
                    texts.add(text(now, old, site, printer));
                }
            }
        }
        Span statement = new Span(site.span().start(), site.end());
        if (texts.isEmpty() && site.setting() == Setting.LIST) {
            // It cannot go without its declarer or its comma, so it stays and does nothing.
            String name =
                    printer.variable(site.assignments().get(0).parsed().name()).text();
            edits.put(site.span(), name + " = " + name);
        } else if (site.setting() == Setting.BARE_BODY && texts.size() != 1) {
            String semicolon = site.end() > site.span().end() ? ";" : "";
            edits.put(statement, texts.isEmpty() ? "{}" : "{ " + String.join("; ", texts) + semicolon + " }");
        } else if (texts.isEmpty()) {
            edits.put(withSpace(statement), "");
        } else {
            edits.put(site.span(), String.join(site.setting() == Setting.LIST ? ", " : "; ", texts));
        }
    }

    private static boolean doesNothing(Statement.Assign assign) {
        return assign.operator().equals("=") && isVariable(assign.value(), assign.name());
    }

    private static boolean isVariable(Expr expr, String name) {
        return expr instanceof Expr.Variable variable && variable.name().equals(name);
    }

    /** Undoes what the parser does to an assignment to an integer. */
    private static Statement.Assign asWritten(Statement.Assign assign, Assignment old) {
        if (old.integerType().isEmpty() || !assign.name().equals(old.parsed().name())) {
            return assign;
        }
        Expr value = assign.value();
        if (!keepsFraction(assign)
                && value instanceof Expr.Call trunc
                && !old.parsed().equals(old.written())) {
            value = trunc.arguments().get(0);
        }
        if (assign.operator().equals("=")
                && !old.written().operator().equals("=")
                && value instanceof Expr.Chain chain
                && chain.operators().size() == 1
                && Vocabulary.ASSIGNMENTS.contains(chain.operators().get(0) + "=")
                && isVariable(chain.operands().get(0), assign.name())) {
            return new Statement.Assign(
                    assign.position(),
                    assign.name(),
                    chain.operators().get(0) + "=",
                    chain.operands().get(1));
        }
        return new Statement.Assign(assign.position(), assign.name(), assign.operator(), value);
    }

    private String text(Statement.Assign now, Assignment old, Site site, SourcePrinter printer) {
        Statement.Assign written = old.written();
        if (site.assignments().size() == 1 && same(List.of(now), written)) {
            return take(site.span());
        }
        String value = printer.text(now.value());
        if (!now.name().equals(written.name())) {
            return printer.variable(now.name()).text() + " " + now.operator() + " " + value;
        }
        if (old.value().isEmpty()) {
            return old.head().in(source) + " " + now.operator() + " " + value;
        }
        String operator = source.substring(old.head().end(), old.value().get().start());
        if (!now.operator().equals(written.operator())) {
            operator =
                    now.operator() + operator.substring(operator.stripTrailing().length());
        }
        return take(old.head()) + operator + value;
    }

    /** A statement with the blanks after it, or its whole line if it has that to itself. */
    private Span withSpace(Span statement) {
        int start = statement.start();
        int end = statement.end();
        while (start > 0 && isBlank(start - 1)) {
            start--;
        }
        while (end < source.length() && isBlank(end)) {
            end++;
        }
        if (end < source.length() && !isLineBreak(end)) {
            return new Span(statement.start(), end);
        }
        if (start == 0 || isLineBreak(start - 1)) {
            end = Math.min(source.length(), end + (source.startsWith("\r\n", end) ? 2 : 1));
        }
        return new Span(start, end);
    }

    private boolean isBlank(int at) {
        return source.charAt(at) == ' ' || source.charAt(at) == '\t';
    }

    private boolean isLineBreak(int at) {
        return source.charAt(at) == '\n' || source.charAt(at) == '\r';
    }
}
