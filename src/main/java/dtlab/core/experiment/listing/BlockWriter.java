package dtlab.core.experiment.listing;

import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.List;

/** Lays out statements in one engine's language. A subclass says how each is spelled. */
abstract class BlockWriter {
    private final ScriptWriter writer;
    private final StringBuilder text = new StringBuilder();
    private int depth;

    BlockWriter(ScriptWriter writer, int depth) {
        this.writer = writer;
        this.depth = depth;
    }

    /** The whole line, without its indent. */
    abstract String assignment(Statement.Assign assign);

    abstract String condition(Expr condition);

    /** The lines of comment that go above what stands at a place in the rule. */
    List<String> commentsAt(SourcePosition position) {
        return List.of();
    }

    final void line(String line) {
        text.append(writer.indent().repeat(depth)).append(line).append('\n');
    }

    final void write(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Assign assign) {
                commentsAt(assign.position()).forEach(this::line);
                line(assignment(assign));
            } else if (statement instanceof Statement.If choice) {
                commentsAt(choice.position()).forEach(this::line);
                choice(choice);
            }
        }
    }

    private void choice(Statement.If choice) {
        for (int i = 0; i < choice.branches().size(); i++) {
            Statement.Branch branch = choice.branches().get(i);
            String test = condition(branch.condition());
            (i == 0 ? writer.opening("if", test) : writer.otherwise(test)).forEach(this::line);
            inside(branch.body());
        }
        if (!choice.otherwise().isEmpty()) {
            writer.otherwise("").forEach(this::line);
            inside(choice.otherwise());
        }
        writer.closing().forEach(this::line);
    }

    final void repeat(Expr condition, List<Statement> statements) {
        writer.opening("while", condition(condition)).forEach(this::line);
        inside(statements);
        writer.closing().forEach(this::line);
    }

    private void inside(List<Statement> statements) {
        int before = text.length();
        depth++;
        write(statements);
        if (text.length() == before && writer.closing().isEmpty()) {
            line("pass");
        }
        depth--;
    }

    /** All that was written, each line with its line break. */
    final String text() {
        return text.toString();
    }
}
