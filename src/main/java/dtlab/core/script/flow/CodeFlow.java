package dtlab.core.script.flow;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.compile.Site;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which statements of a script feed which. It goes by names, so it is only a guide, and runs decide. */
public final class CodeFlow {
    private static final int LONGEST_SLICE = 8;

    /** Among the variables that have been followed, it stands for a log or a meter that one of them has reached. */
    private static final String REPORT = " report";

    /** Variables that count things, one at a time. */
    private static final String TALLIES =
            "score live life point kill coin level wave ammo bullet combo index count num death money gold hit round spawned health hp";

    private final List<Site> sites;
    private final List<Set<String>> names = new ArrayList<>();

    /** What each site assigns, or calls a method on. */
    private final List<String> changed = new ArrayList<>();

    /** The variables that are worked out from dt in each frame, whatever they are called. */
    private final Set<String> frameTimes = new HashSet<>(Set.of("tick", "get_time"));

    public CodeFlow(CompiledScript script) {
        sites = script.sites();
        for (Site site : sites) {
            var own = new LinkedHashSet<String>();
            site.expressions().forEach(expression -> own.addAll(CodeShape.names(expression)));
            names.add(own);
            changed.add(nounChanged(site));
        }
        for (Site site : sites) {
            boolean isWorkedOut = CodeShape.target(site.statement()) != null
                    && !CodeShape.updatesItself(site.statement())
                    && !NameHints.isVisible(changed(site));
            if (isWorkedOut && hasFrameTime(List.of(site))) {
                frameTimes.add(changed(site));
            }
        }
    }

    private String changed(Site site) {
        return changed.get(site.number());
    }

    public List<Site> sites() {
        return sites;
    }

    /** Those in the statement itself, without the statements inside it. */
    public Set<String> names(Site site) {
        return names.get(site.number());
    }

    /** A statement, and then the earlier ones of its function that work out the plain variables which it reads. */
    public List<Site> localSlice(Site last) {
        var slice = new ArrayList<>(List.of(last));
        var wanted = new HashSet<>(names(last));
        // What a variable held before is no part of the amount that is added to it.
        String own = CodeShape.addsToItself(last.statement()) ? changed(last) : "";
        for (int i = last.number() - 1; i >= 0 && slice.size() < LONGEST_SLICE; i--) {
            Site site = sites.get(i);
            if (isSameFunction(site, last)
                    && wanted.contains(changed(site))
                    && !changed(site).equals(own)) {
                slice.add(site);
                wanted.addAll(names(site));
            }
        }
        return slice;
    }

    private static String nounChanged(Site site) {
        Expression target = CodeShape.target(site.statement());
        Expression.Call call = CodeShape.call(site.statement());
        if (target == null && call != null && call.callee() instanceof Expression.Member member) {
            boolean isStatic = !member.target().lastName().isEmpty()
                    && Character.isUpperCase(member.target().lastName().charAt(0));
            target = isStatic && !call.arguments().isEmpty() ? call.arguments().get(0) : member.target();
        }
        return target == null || NameHints.isSelf(CodeShape.noun(target)) ? "" : CodeShape.noun(target);
    }

    public static boolean isSameFunction(Site one, Site other) {
        return one.function().span().start() == other.function().span().start()
                && one.function().span().end() == other.function().span().end();
    }

    /** The local slice, what the functions that it calls return, and the calls that pass it its parameters. */
    public List<Site> slice(Site last) {
        var slice = new LinkedHashSet<>(localSlice(last));
        var wanted = new HashSet<String>();
        slice.forEach(site -> wanted.addAll(names(site)));
        boolean readsParameter = last.function().parameters().stream()
                .anyMatch(parameter -> wanted.contains(parameter.name()) && !NameHints.isSelf(parameter.name()));
        for (Site site : sites) {
            boolean returns = site.statement() instanceof Stmt.Return
                    && wanted.contains(site.function().name());
            if (slice.size() < 2 * LONGEST_SLICE
                    && (returns
                            || (readsParameter
                                    && names(site).contains(last.function().name())))) {
                slice.addAll(localSlice(site));
            }
        }
        return List.copyOf(slice);
    }

    public boolean hasFrameTime(List<Site> some) {
        return some.stream()
                .flatMap(site -> names(site).stream())
                .anyMatch(name -> frameTimes.contains(name) || CodeShape.isFrameTime(name));
    }

    /** Whether a statement builds on the old value of the variable with this noun, as opposed to copying another into it. */
    public boolean accumulates(Site site, String noun) {
        if (CodeShape.updatesItself(site.statement())) {
            return true;
        }
        Expression target = CodeShape.target(site.statement());
        Expression.Call call = CodeShape.call(site.statement());
        if (target == null
                && (call == null || !NameHints.fold(call.callee().lastName()).startsWith("set"))) {
            return true;
        }
        String word = NameHints.fold(target == null ? noun : CodeShape.noun(target));
        for (Site source : localSlice(site)) {
            Expression value = value(source);
            if (value != null && (target != null ? CodeShape.reads(value, target) : readsLike(value, word, call))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a setter's arguments come from its own object's property or getter. */
    private static boolean readsLike(Expression value, String noun, Expression.@Nullable Call setter) {
        String owner = setter != null && setter.callee() instanceof Expression.Member member
                ? member.target().dotted()
                : "";
        String property =
                setter == null ? "" : NameHints.fold(setter.callee().lastName()).substring("set".length());
        return value.has(node -> node instanceof Expression read
                && !read.lastName().isEmpty()
                && read.dotted().startsWith(owner)
                && !NameHints.fold(read.lastName()).startsWith("set")
                && (NameHints.fold(read.lastName()).endsWith(noun)
                        || read.lastName().length() == 1
                        || (!property.isEmpty()
                                && NameHints.fold(read.lastName()).endsWith(property))));
    }

    private static @Nullable Expression value(Site site) {
        if (site.statement() instanceof Stmt.Evaluate evaluate) {
            return evaluate.expression() instanceof Expression.Assign assign ? assign.value() : evaluate.expression();
        }
        return site.statement() instanceof Stmt.Declare declare ? declare.value() : null;
    }

    /** Whether all that the file does with a variable is to print it or show a frame rate. So it is with a counter that nothing reads. */
    public boolean onlyReports(String noun) {
        var followed = new HashSet<String>();
        return onlyReports(noun, followed)
                && (NameHints.has(noun, "fps framerate")
                        || (!isRead(noun) && NameHints.has(noun, "frame tick loop iteration update"))
                        || followed.contains(REPORT));
    }

    private boolean isRead(String noun) {
        return sites.stream()
                .anyMatch(site -> names(site).contains(noun) && !changed(site).equals(noun));
    }

    private boolean onlyReports(String noun, Set<String> followed) {
        if (NameHints.has(noun, "fps framerate")) {
            followed.add(REPORT);
            return true;
        }
        return !followed.add(noun)
                || (!NameHints.isVisible(noun)
                        && sites.stream()
                                .filter(site -> names(site).contains(noun))
                                .allMatch(site -> reports(site, followed)));
    }

    /** Whether nothing but a log or a meter of the frame rate comes of a statement. */
    public boolean reports(Site site) {
        var followed = new HashSet<String>();
        return reports(site, followed) && followed.contains(REPORT);
    }

    private boolean reports(Site site, Set<String> followed) {
        Stmt statement = site.statement();
        if (CodeShape.isLog(statement) || site.expressions().stream().anyMatch(CodeFlow::saysFps)) {
            followed.add(REPORT);
            return true;
        } else if (statement instanceof Stmt.If) {
            return sites.stream()
                    .filter(inner -> site.equals(inner.parent()))
                    .allMatch(inner -> reports(inner, followed));
        }
        Expression target = CodeShape.target(statement);
        return target != null
                && !CodeShape.noun(target).isEmpty()
                && onlyReports(CodeShape.noun(target), followed)
                && (isRead(changed(site)) || NameHints.has(changed(site), "fps time frame tick loop iteration update"));
    }

    private static boolean saysFps(Expression expression) {
        return expression.has(node -> node instanceof Expression.Literal literal
                && literal.value() instanceof String text
                && NameHints.has(text, "fps"));
    }

    /** Whether a variable is a tally, such as a score, as opposed to a place or a count that stands for time. */
    public boolean isTally(String noun) {
        boolean startsOver = sites.stream()
                .anyMatch(site -> changed(site).equals(noun)
                        && !CodeShape.updatesItself(site.statement())
                        && site.parent() != null
                        && names(site.parent()).contains(noun));
        return NameHints.has(noun, TALLIES)
                && !NameHints.has(noun, "frame time tick cool down anim")
                && !(startsOver && NameHints.has(noun, "count index num"));
    }

    /** Whether a statement is inside a test that sounds like a passing event, or that the same block undoes. */
    public boolean isEvent(Site site) {
        for (Site guard = site.parent(); guard != null; guard = guard.parent()) {
            Site test = guard;
            if (test.statement() instanceof Stmt.If
                    && (names(test).stream().anyMatch(NameHints::isEvent)
                            || sites.stream()
                                    .anyMatch(inner -> test.equals(inner.parent())
                                            && !inner.equals(site)
                                            && !CodeShape.addsToItself(inner.statement())
                                            && names(test).contains(changed(inner))))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the real game may well run a statement once, though a forced state repeats it. A count that its own test ends, or health that drains under a lasting one, is no such thing. */
    public boolean mayBeOneOff(Site site) {
        Site guard = site.parent();
        if (guard == null || !NameHints.has(changed(site), "health hp life count index num")) {
            return true;
        }
        boolean isTested = names(guard).contains(changed(site))
                || (!NameHints.has(changed(site), "health hp life")
                        && sites.stream()
                                .anyMatch(other -> guard.equals(other.parent())
                                        && other.statement() instanceof Stmt.If
                                        && names(other).contains(changed(site))));
        return !isTested
                && (!NameHints.has(changed(site), "health hp life")
                        || isEvent(site)
                        || sites.stream()
                                .anyMatch(other ->
                                        guard.equals(other.parent()) && CodeShape.call(other.statement()) != null));
    }

    /** Whether it is {@code if (x > width) x -= width}: it takes off what its test compares with. */
    public boolean wraps(Site site) {
        Site guard = site.parent();
        if (guard == null
                || !(site.statement() instanceof Stmt.Evaluate evaluate
                        && evaluate.expression() instanceof Expression.Assign assign)
                || !names(guard).contains(assign.target().lastName())) {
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
                        .anyMatch(name -> names(guard).contains(name) || NameHints.has(name, "width height size"));
    }

    /** Whether a statement that has never run could tie the game to the frame rate if it did. */
    public boolean couldDepend(Site site) {
        Expression target = CodeShape.target(site.statement());
        Expression.Call call = CodeShape.call(site.statement());
        boolean moves = call != null && NameHints.has(call.callee().lastName(), "translate rotate force moveip");

        boolean changes = target != null
                && CodeShape.updatesItself(site.statement())
                && !CodeShape.turnsRound(site.statement())
                && !CodeShape.toggles(site.statement())
                && !isTally(CodeShape.noun(target))
                && !isLocal(site, target);
        return (moves || changes) && !hasFrameTime(slice(site)) && !isEvent(site);
    }

    private boolean isLocal(Site site, Expression target) {
        return target instanceof Expression.Name name
                && !site.function().name().isEmpty()
                && sites.stream()
                        .anyMatch(other -> isSameFunction(site, other)
                                && other.statement() instanceof Stmt.Declare
                                && changed(other).equals(name.name()));
    }
}
