package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A user's update code: its text as they wrote it, and what that means. */
public record Rule(String source, List<Statement> start, List<Statement> update) {
    /** No rule: the lane runs its integrator. */
    public static final Rule NONE = new Rule("", List.of(), List.of());

    public static final int MOST_BYTES = 64 * 1024;
    static final int DEEPEST = 64;

    /** Any text gives a rule, or an {@link InputError} with a line and a column. */
    public static Rule parse(String source) {
        int bytes = source.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_BYTES) {
            throw new SourcePosition(1, 1).error("rule.error.size", bytes, MOST_BYTES);
        }
        var parser = new Parser(source);
        return new Rule(source, List.copyOf(parser.start), List.copyOf(parser.update));
    }

    /** A rule made of statements, with their tidy text as its source. */
    public static Rule of(List<Statement> start, List<Statement> update) {
        return new Rule(Printer.of(start, update), List.copyOf(start), List.copyOf(update));
    }

    /** The names that it assigns or declares, in order of appearance. */
    public List<String> variables() {
        var names = new LinkedHashSet<String>();
        walk(
                statement -> {
                    if (statement instanceof Statement.Assign assign) {
                        names.add(assign.name());
                    } else if (statement instanceof Statement.Declare declare) {
                        names.add(declare.name());
                    }
                },
                expr -> {});
        return List.copyOf(names);
    }

    /** The names that it reads. */
    public Set<String> reads() {
        var names = new LinkedHashSet<String>();
        walk(
                statement -> {
                    if (statement instanceof Statement.Assign assign
                            && !assign.operator().equals("=")) {
                        names.add(assign.name());
                    }
                },
                expr -> {
                    if (expr instanceof Expr.Variable variable) {
                        names.add(variable.name());
                    }
                });
        return names;
    }

    public boolean usesRandom() {
        var called = EnumSet.noneOf(Builtin.class);
        walk(statement -> {}, expr -> {
            if (expr instanceof Expr.Call call) {
                called.add(call.function());
            }
        });
        return called.contains(Builtin.RANDOM);
    }

    private void walk(Consumer<Statement> onStatement, Consumer<Expr> onExpr) {
        Statement.walk(start, onStatement, onExpr);
        Statement.walk(update, onStatement, onExpr);
    }

    /** Whether it is no rule at all, so that the lane runs its integrator. */
    public boolean isBlank() {
        return source.isBlank();
    }
}
