package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Optional;

/** The edits that make a {@code requestAnimationFrame} callback measure its frames, for all the file to read. */
final class LoopClock {
    private LoopClock() {}

    static FrameTimeCode addedTo(Expression.Function callback, FixPlace place) {
        String dt = unused(place, "dt", "frameSeconds");
        String last = unused(place, "lastFrameTime", "previousTimestamp");
        String now = unused(place, "now", "frameTimestamp");
        String lineBreak = place.lineBreak();
        var edits = new ArrayList<TextEdit>();
        edits.add(TextEdit.insert(
                firstCode(place),
                "let " + dt + " = 0;" + lineBreak + "let " + last + " = performance.now();" + lineBreak + lineBreak));
        var lines = new ArrayList<String>();
        // The default serves a first call that the script makes itself.
        Optional<TextEdit> parameter = callback.parameters().isEmpty()
                ? FrameTimeParameter.append(place.source(), callback, now + " = performance.now()")
                : Optional.empty();
        parameter.ifPresentOrElse(edits::add, () -> lines.add("const " + now + " = performance.now();"));
        lines.add(dt + " = Math.min((" + now + " - " + last + ") / 1000, 0.1);");
        lines.add(last + " = " + now + ";");
        SyntaxNode first = callback.body().children().stream()
                .filter(statement -> !statement.span().isEmpty())
                .min(Comparator.comparingInt(statement -> statement.span().start()))
                .orElse(callback);
        String separator = lineBreak + place.indentOf(first);
        edits.add(TextEdit.insert(callback.body().span().start() + 1, separator + String.join(separator, lines)));
        return new FrameTimeCode(dt, edits);
    }

    private static String unused(FixPlace place, String name, String otherwise) {
        return place.tree()
                        .has(node -> (node instanceof Expression.Name used
                                        && used.name().equals(name))
                                || (node instanceof Expression.Parameter parameter
                                        && parameter.name().equals(name)))
                ? otherwise
                : name;
    }

    /** The start of the file, or of the line after its imports and {@code 'use strict'}. */
    private static int firstCode(FixPlace place) {
        int end = -1;
        for (Stmt statement : place.tree().statements()) {
            if (statement instanceof Stmt.Import
                    || (statement instanceof Stmt.Evaluate evaluate
                            && evaluate.expression() instanceof Expression.Literal)) {
                end = Math.max(end, statement.span().end());
            }
        }
        return end < 0
                ? (place.source().startsWith("\uFEFF") ? 1 : 0)
                : place.source().indexOf('\n', end) + 1;
    }
}
