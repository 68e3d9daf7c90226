package dtlab.core.check.compare;

import dtlab.core.script.Expr;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the branches of a script that no run has taken. */
public final class Coverage {
    static final String FLAG = " ran ";

    private final List<List<Statement>> branches = new ArrayList<>();
    private final Set<Integer> taken = new HashSet<>();
    private final Script marked;

    public Coverage(Script script) {
        marked = new Script(
                script.language(),
                script.start(),
                script.handlers().stream()
                        .map(handler -> new Script.Handler(handler.callback(), mark(handler.body())))
                        .toList());
    }

    private List<Statement> mark(List<Statement> block) {
        var out = new ArrayList<Statement>();
        for (Statement statement : block) {
            out.add(
                    statement instanceof Statement.If choice
                            ? new Statement.If(
                                    choice.position(),
                                    choice.branches().stream()
                                            .map(branch -> new Statement.Branch(
                                                    branch.position(), branch.condition(), flagged(branch.body())))
                                            .toList(),
                                    flagged(choice.otherwise()))
                            : statement);
        }
        return out;
    }

    private List<Statement> flagged(List<Statement> body) {
        if (body.isEmpty()) {
            return body;
        }
        var out = new ArrayList<Statement>();
        out.add(new Statement.Assign(SourcePosition.NOWHERE, FLAG + branches.size(), "=", new Expr.Constant(1)));
        branches.add(body);
        out.addAll(mark(body));
        return out;
    }

    /** The script to run. It does the same, and notes the branches that it takes in hidden variables. */
    public Script marked() {
        return marked;
    }

    public void note(Program program, double[] state) {
        for (int branch = 0; branch < branches.size(); branch++) {
            if (!taken.contains(branch) && state[program.slot(FLAG + branch)] != 0) {
                taken.add(branch);
            }
        }
    }

    /** The assignments that have never run, in the order of their lines. */
    public List<Statement.Assign> unrun() {
        return IntStream.range(0, branches.size())
                .filter(branch -> !taken.contains(branch))
                .mapToObj(branches::get)
                .flatMap(List::stream)
                .filter(Statement.Assign.class::isInstance)
                .map(Statement.Assign.class::cast)
                .filter(assign -> !assign.name().equals(Script.LOG))
                .sorted(Comparator.comparingInt(assign -> assign.position().line()))
                .toList();
    }
}
