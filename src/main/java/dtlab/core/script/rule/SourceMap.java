package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the parser found each part of the tree, and how it was written, so that {@link RulePatch} can rewrite it. */
final class SourceMap {
    /** Offsets into the source, from {@code start} up to but not including {@code end}. */
    record Span(int start, int end) {
        String in(String source) {
            return source.substring(start, end);
        }

        boolean contains(Span other) {
            return start <= other.start && other.end <= end;
        }
    }

    /** An expression, with the precedence of its text. */
    record Written(Expr expr, Span span, int level) {}

    /** The block that some code is in, and whether that has assigned dt by then. */
    record Place(Optional<Header> header, boolean dtAssigned) {}

    /**
     * One assignment.
     *
     * @param written the statement as the text has it, without the truncation that an integer type adds to {@code parsed}
     * @param head the target, with its type and the space before the operator
     * @param value empty for {@code ++} and {@code --}
     */
    record Assignment(
            Statement.Assign parsed,
            Statement.Assign written,
            Span head,
            Optional<Span> value,
            Optional<Token> integerType) {}

    /** What surrounds an assignment. */
    enum Setting {
        STATEMENT,
        /** It is all of an {@code if}'s body, with no braces. */
        BARE_BODY,
        /** It follows a declarer, or stands beside a comma. */
        LIST
    }

    /**
     * An assignment, or several chained as in {@code x = y = 0}, in the order in which they run.
     *
     * @param end where the statement ends, after its semicolon
     */
    record Site(List<Assignment> assignments, Span span, int end, Setting setting, Place place) {}

    /** The condition of the {@code if} at a position. */
    record Condition(SourcePosition position, Expr expr, Span span, Place place) {}

    final List<Written> expressions = new ArrayList<>();
    final List<Site> sites = new ArrayList<>();
    final List<Condition> conditions = new ArrayList<>();

    /** How the text first spells each function that it calls. */
    final Map<Builtin, String> functions = new EnumMap<>(Builtin.class);
}
