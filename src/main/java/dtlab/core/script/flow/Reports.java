package dtlab.core.script.flow;

import dtlab.core.script.compile.Site;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import java.util.HashSet;
import java.util.Set;

/** Tells what only informs the programmer, through a log or a meter of the frame rate, from what a player would notice. */
public record Reports(CodeFlow flow) {
    /** Among the variables that have been followed, it stands for a log or a meter that one of them has reached. */
    private static final String REPORT = " report";

    private static final String METERS = "fps framerate";

    /** A variable with such a name is bookkeeping, if nothing reads it. */
    private static final String COUNTERS = "frame tick loop iteration update";

    /** More variables than this do not all end in a log. */
    private static final int MOST_FOLLOWED = 32;

    /** Whether all that the file does with a variable is to print it or show a frame rate. So it is with a frame counter that nothing reads. */
    public boolean isOnlyReported(String noun) {
        var followed = new HashSet<String>();
        return endsInReport(noun, followed)
                && (followed.contains(REPORT) || (!isRead(noun) && NameHints.has(noun, COUNTERS)));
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
