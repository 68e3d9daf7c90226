package dtlab.core.experiment.script;

import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.List;

/** The lines of a script that run in each frame, without the class and the functions around them. */
public final class CallbackLines {
    private static final List<String> CALLBACKS =
            List.of("fixedupdate", "physicsprocess", "update", "process", "lateupdate");

    private CallbackLines() {}

    /** The whole text if it has no callback of a usual name. */
    public static List<String> of(ScriptFile file) {
        List<String> lines = bodies(file).stream()
                .flatMap(body -> {
                    String margin = " ".repeat(Math.max(0, body.column() - 1));
                    return Strings.lines(margin + body.in(file.source()).replace('\t', ' '))
                            .filter(line -> !line.isBlank())
                            .map(line -> line.startsWith(margin) ? line.substring(margin.length()) : line.strip());
                })
                .toList();
        return lines.isEmpty() ? Strings.lines(file.source().stripTrailing()).toList() : lines;
    }

    /** The first of them, counted from 1. */
    public static int firstLine(ScriptFile file) {
        return bodies(file).stream().mapToInt(Span::line).min().orElse(1);
    }

    private static List<Span> bodies(ScriptFile file) {
        var spans = new ArrayList<Span>();
        for (Expression.Function function : file.compiled().functions()) {
            if (CALLBACKS.contains(Names.fold(function.name())) && function.body() instanceof Stmt.Block body) {
                body.statements().stream()
                        .map(Stmt::span)
                        .filter(span -> !span.isEmpty())
                        .reduce(Span::to)
                        .ifPresent(spans::add);
            }
        }
        return spans;
    }
}
