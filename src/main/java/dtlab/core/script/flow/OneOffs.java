package dtlab.core.script.flow;

import dtlab.core.script.compile.Site;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import java.util.Set;
import java.util.stream.Stream;

/** Tells statements that a real game runs now and then, such as scoring a hit, from those that it runs frame after frame. */
public record OneOffs(CodeFlow flow) {
    private static final Set<String> INERT_CALLS = Set.of(
            "destroy",
            "queuefree",
            "kill",
            "play",
            "playoneshot",
            "stop",
            "settrigger",
            "setbool",
            "loadscene",
            "changescene",
            "quit");
    private static final String HEALTH = "health hp life";
    private static final String COUNTS = "count index num";
    private static final String TALLIES =
            "score live point kill coin level wave ammo bullet combo death money gold hit round spawned " + HEALTH + " "
                    + COUNTS;

    /** Whether a variable is a tally, such as a score, as opposed to a place or a count that stands for time. */
    public boolean isTally(String noun) {
        return NameHints.has(noun, TALLIES)
                && !NameHints.has(noun, "frame time tick cool down anim")
                && !(NameHints.has(noun, COUNTS) && startsOver(noun));
    }

    /** Whether a statement's function sounds like the end of a life or a round. It repeats here because the code that would move on is in another file. */
    public boolean endsSomething(Site site) {
        return NameHints.has(
                site.function().name(),
                "gameover fail die dead death kill destroy reset restart respawn lose finish complete");
    }

    /** Whether a test of a variable resets it. */
    private boolean startsOver(String noun) {
        return flow.naming(noun).stream()
                .flatMap(test -> flow.inside(test).stream())
                .anyMatch(site -> flow.changed(site).equals(noun) && !CodeShape.updatesItself(site.statement()));
    }

    /** Whether a statement is inside a test that sounds like a passing event, or that the same block undoes. */
    public boolean isEvent(Site site) {
        for (Site guard = site.parent(); guard != null; guard = guard.parent()) {
            Set<String> tested = flow.names(guard);
            boolean isUndone = flow.inside(guard).stream()
                    .anyMatch(inner -> !inner.equals(site)
                            && tested.contains(flow.changed(inner))
                            && !CodeShape.addsToItself(inner.statement()));
            if (guard.statement() instanceof Stmt.If
                    && (isUndone || guard.expressions().stream().anyMatch(OneOffs::namesEvent))) {
                return true;
            }
        }
        return false;
    }

    /** Not under a {@code not}: that nothing has collided is a lasting state. */
    private static boolean namesEvent(SyntaxNode node) {
        if (node instanceof Expression.Unary not && not.operator().equals("!")) {
            return false;
        }
        return (node instanceof Expression named && NameHints.isEvent(named.lastName()))
                || node.children().stream().anyMatch(OneOffs::namesEvent);
    }

    /**
     * Whether the real game may well change a tally once where a forced state repeats it. That is not so for a count that
     * its own test ends, nor for health that drains under a lasting test with nothing beside it that could end the state.
     */
    public boolean mayBeOneOff(Site site) {
        Site guard = site.parent();
        String noun = flow.changed(site);
        if (guard == null || !NameHints.has(noun, HEALTH + " " + COUNTS)) {
            return true;
        } else if (flow.names(guard).contains(noun)) {
            return false;
        }
        Stream<Site> beside = flow.inside(guard).stream();
        return NameHints.has(noun, HEALTH)
                ? isEvent(site) || beside.anyMatch(other -> CodeShape.call(other.statement()) != null)
                : beside.noneMatch(other -> other.statement() instanceof Stmt.If
                        && flow.names(other).contains(noun));
    }

    /** Whether it is {@code if (x > width) x -= width}: it takes off what its test compares with. */
    public boolean wraps(Site site) {
        Site guard = site.parent();
        if (guard == null
                || !(site.statement() instanceof Stmt.Evaluate evaluate
                        && evaluate.expression() instanceof Expression.Assign assign)
                || !flow.names(guard).contains(assign.target().lastName())) {
            return false;
        }
        Set<String> amount = CodeShape.names(assign.value());
        amount.removeAll(CodeShape.names(assign.target()));
        amount.removeIf(NameHints::isSelf);
        boolean isShare = assign.value()
                .has(node -> node instanceof Expression part
                        && Math.abs(CodeShape.number(part)) < 1
                        && CodeShape.number(part) != 0);
        return !isShare
                && !amount.isEmpty()
                && amount.stream().noneMatch(name -> NameHints.has(name, "speed vel step"))
                && amount.stream()
                        .anyMatch(name -> flow.names(guard).contains(name) || NameHints.has(name, "width height size"));
    }

    /** Whether a statement only logs, plays a sound or removes something. Making it run would show nothing. */
    public boolean isInert(Site site) {
        Expression.Call call = CodeShape.call(site.statement());
        String name = call == null ? "" : call.callee().lastName();
        return call != null
                && !flow.defines(name)
                && !call.has(Expression.Function.class::isInstance)
                && flow.names(site).stream().noneMatch(flow::defines)
                && (CodeShape.isLog(site.statement()) || INERT_CALLS.contains(NameHints.fold(name)));
    }

    /** Whether a statement that has never run could tie the game to the frame rate if it did. */
    public boolean couldDepend(Site site) {
        Stmt statement = site.statement();
        Expression.Call call = CodeShape.call(statement);
        boolean moves = call != null && NameHints.has(call.callee().lastName(), "translate rotate force moveip");
        boolean changes = CodeShape.updatesItself(statement)
                && !CodeShape.turnsRound(statement)
                && !CodeShape.toggles(statement)
                && !isTally(flow.changed(site))
                && !changesLocal(site);
        return (moves || changes) && !flow.hasFrameTime(flow.slice(site)) && !isEvent(site);
    }

    private boolean changesLocal(Site site) {
        return CodeShape.target(site.statement()) instanceof Expression.Name name
                && !site.function().name().isEmpty()
                && flow.naming(name.name()).stream()
                        .anyMatch(other -> other.statement() instanceof Stmt.Declare
                                && CodeFlow.isSameFunction(site, other)
                                && flow.changed(other).equals(name.name()));
    }
}
