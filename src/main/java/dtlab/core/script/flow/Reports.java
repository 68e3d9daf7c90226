package dtlab.core.script.flow;

import dtlab.core.script.compile.Site;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells what only informs the programmer, through a log or a meter of the frame rate, from what a player would notice. */
public record Reports(CodeFlow flow) {
    /** Among the variables that have been followed, it stands for a log or a meter that one of them has reached. */
    private static final String REPORT = " report";

    private static final String METERS = "fps framerate";

    /** A variable with such a name is bookkeeping, if nothing reads it. */
    private static final String COUNTERS = "frame tick loop iteration update";

    /** A counter that is compared with no more than this only finds the start. */
    public static final int FIRST_FRAMES = 2;

    /** More variables than this do not all end in a log. */
    private static final int MOST_FOLLOWED = 32;

    /** Whether all that the file does with a variable is to print it or show a frame rate. So it is with a frame counter that nothing reads. */
    public boolean isOnlyReported(String noun) {
        var followed = new HashSet<String>();
        return endsInReport(noun, followed)
                && (followed.contains(REPORT) || (!isRead(noun) && NameHints.has(noun, COUNTERS)));
    }

    /** Whether it counts frames only to tell the first one or two from the rest, as in {@code if (frames > 1)}. */
    public boolean onlyFindsFirstFrames(String noun) {
        List<Site> uses = flow.naming(noun).stream()
                .filter(site -> !(site.statement() instanceof Stmt.Declare)
                        || !flow.changed(site).equals(noun))
                .toList();
        var nodes = new ArrayList<SyntaxNode>();
        uses.forEach(site -> site.expressions().forEach(expression -> expression.walkOwn(nodes::add)));
        long named = nodes.stream()
                .filter(node -> node instanceof Expression it && it.lastName().equals(noun))
                .count();
        long counted = nodes.stream().filter(node -> countsUp(node, noun)).count();
        long compared =
                nodes.stream().filter(node -> comparesWithFew(node, noun)).count();
        return counted == 1
                && compared > 0
                && named == compared + (nodes.stream().anyMatch(node -> isComparedAsCounted(node, noun)) ? 0 : 1);
    }

    private static boolean countsUp(SyntaxNode node, String noun) {
        return node instanceof Expression.Increment increment
                ? increment.by() == 1 && increment.target().lastName().equals(noun)
                : node instanceof Expression.Assign assign
                        && assign.operator() == Operator.ADD
                        && assign.target().lastName().equals(noun)
                        && CodeShape.number(assign.value()) == 1;
    }

    private static boolean comparesWithFew(SyntaxNode node, String noun) {
        return node instanceof Expression.Binary binary
                && (binary.operator().isOrder()
                        || binary.operator() == Operator.EQUAL
                        || binary.operator() == Operator.NOT_EQUAL)
                && (binary.left().lastName().equals(noun) || countsUp(binary.left(), noun))
                && Math.abs(CodeShape.number(binary.right())) <= FIRST_FRAMES;
    }

    /** As in {@code frames++ == 0}. */
    private static boolean isComparedAsCounted(SyntaxNode node, String noun) {
        return node instanceof Expression.Binary binary && comparesWithFew(node, noun) && countsUp(binary.left(), noun);
    }

    /** Whether nothing but a log or a meter comes of a statement. */
    public boolean onlyReports(Site site) {
        var followed = new HashSet<String>();
        return endsInReport(site, followed) && followed.contains(REPORT);
    }

    private boolean isRead(String noun) {
        return flow.naming(noun).stream().anyMatch(site -> !flow.changed(site).equals(noun));
    }

    private boolean endsInReport(String noun, Set<String> followed) {
        if (NameHints.has(noun, METERS)) {
            followed.add(REPORT);
            return true;
        }
        return !followed.add(noun)
                || (followed.size() < MOST_FOLLOWED
                        && !NameHints.isVisible(noun)
                        && flow.naming(noun).stream().allMatch(site -> endsInReport(site, followed)));
    }

    private boolean endsInReport(Site site, Set<String> followed) {
        Stmt statement = site.statement();
        if (CodeShape.isLog(statement) || site.expressions().stream().anyMatch(Reports::saysFps)) {
            followed.add(REPORT);
            return true;
        } else if (statement instanceof Stmt.If) {
            return flow.inside(site).stream().allMatch(inner -> endsInReport(inner, followed));
        }
        String noun = CodeShape.target(statement) == null ? "" : flow.changed(site);
        return !noun.isEmpty()
                && endsInReport(noun, followed)
                && (isRead(noun) || NameHints.has(noun, "fps time " + COUNTERS));
    }

    private static boolean saysFps(Expression expression) {
        return expression.has(node -> node instanceof Expression.Literal literal
                && literal.value() instanceof String text
                && NameHints.has(text, "fps"));
    }
}
