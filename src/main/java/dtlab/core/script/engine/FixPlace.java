package dtlab.core.script.engine;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** The line that a fix is to change, in its file. */
public record FixPlace(String source, Stmt.Block tree, Expression.Function function, Stmt statement) {
    /** The names in the line's function that sound like dt: parameters, and then what the function uses. */
    public List<String> frameTimeNames() {
        var names = new LinkedHashSet<String>();
        function.parameters().stream()
                .map(Expression.Parameter::name)
                .filter(NameHints::isFrameTime)
                .forEach(names::add);
        function.body().walkOwn(node -> {
            if (node instanceof Expression read && !read.span().isEmpty() && NameHints.isFrameTime(read.lastName())) {
                names.add(read.span().in(source));
            }
        });
        return List.copyOf(names);
    }

    /** Gives the line's function a last parameter. */
    public Optional<TextEdit> addParameter(String declaration) {
        List<Expression.Parameter> parameters = function.parameters();
        Span last = parameters.isEmpty()
                ? function.span().point()
                : parameters.get(parameters.size() - 1).span();
        int close = source.indexOf(')', Math.max(last.end(), function.span().start()));
        boolean hasOthers = !last.isEmpty();
        return Optional.of(TextEdit.insert(Math.max(0, close), (hasOthers ? ", " : "") + declaration))
                .filter(edit -> close >= 0
                        && close < statement.span().start()
                        && !function.name().isEmpty());
    }

    /** The file's line break. */
    public String lineBreak() {
        return source.contains("\r\n") ? "\r\n" : "\n";
    }

    /** The space before a node on its line. */
    public String indentOf(SyntaxNode node) {
        int start = node.span().start() - node.span().column() + 1;
        int end = start;
        while (end < node.span().start() && Character.isWhitespace(source.charAt(end))) {
            end++;
        }
        return source.substring(start, end);
    }
}
