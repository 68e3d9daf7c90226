package dtlab.core.experiment.script;

import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of a script that run in each frame, without the class and the functions around them. */
public final class CallbackLines {
    private static final List<String> CALLBACKS =
            List.of("fixedupdate", "physicsprocess", "update", "process", "lateupdate");

    /** The lines that only take the position out of its node and put it back. */
    private static final Pattern COPIES_POSITION =
            Pattern.compile("\\s*(Vector3 pos = transform.position|transform.position = pos"
                    + "|let \\{ x, y \\} = this.node.position|this.node.setPosition\\(x, y\\));");

    private CallbackLines() {}

    /** The whole text if it has no callback of a usual name. */
    public static List<String> of(ScriptFile file) {
        List<String> lines = bodies(file).stream()
                .flatMap(body -> {
                    String margin = " ".repeat(Math.max(0, body.column() - 1));
                    return Strings.lines(
                                    margin + withSemicolon(body, file.source()).replace('\t', ' '))
                            .filter(line -> !line.isBlank()
                                    && !COPIES_POSITION.matcher(line).matches())
                            .map(line -> line.startsWith(margin) ? line.substring(margin.length()) : line.strip());
                })
                .toList();
        return lines.isEmpty() ? Strings.lines(file.source().stripTrailing()).toList() : lines;
    }

    private static String withSemicolon(Span statements, String source) {
        return statements.in(source) + (source.startsWith(";", statements.end()) ? ";" : "");
    }

    /** The line on which the first callback begins, counted from 1. */
    public static int headerLine(ScriptFile file) {
        return callbacks(file)
                .mapToInt(function -> function.span().line())
                .min()
                .orElse(1);
    }

    private static Stream<Expression.Function> callbacks(ScriptFile file) {
        return file.compiled().functions().stream().filter(function -> CALLBACKS.contains(Names.fold(function.name())));
    }

    private static List<Span> bodies(ScriptFile file) {
        return callbacks(file)
                .flatMap(function -> function.body() instanceof Stmt.Block body
                        ? body.statements().stream()
                                .map(Stmt::span)
                                .filter(span -> !span.isEmpty())
                                .reduce(Span::to)
                                .stream()
                        : Stream.empty())
                .toList();
    }
}
