package dtlab.core.script.flow;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.compile.Site;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which statements of a script feed which. It goes by names, so it is only a guide, and runs decide. */
public final class CodeFlow {
    private static final int LONGEST_SLICE = 8;

    /** A slice looks this many statements back. */
    private static final int FURTHEST_BACK = 100;

    private final List<Site> sites;
    private final List<Set<String>> names = new ArrayList<>();

    private final List<String> changed = new ArrayList<>();
    private final Map<Site, List<Site>> inside = new HashMap<>();
    private final IdentityHashMap<Expression.Function, List<Site>> byFunction = new IdentityHashMap<>();
    private final Set<String> functionNames = new HashSet<>();
    private final Map<String, List<Site>> byName = new HashMap<>();

    /** The return statements of the functions of each name. */
    private final Map<String, List<Site>> returns = new HashMap<>();

    /** The variables that are worked out from dt in each frame, whatever they are called. */
    private final Set<String> frameTimes = new HashSet<>(Set.of("tick", "get_time"));

    public CodeFlow(CompiledScript script) {
        sites = script.sites();
        for (Site site : sites) {
            var own = new LinkedHashSet<String>();
            site.expressions().forEach(expression -> own.addAll(CodeShape.names(expression)));
            names.add(own);
            changed.add(nounChanged(site));
            own.forEach(name -> file(byName, name, site));
            file(byFunction, site.function(), site);
            functionNames.add(site.function().name());
            if (site.parent() != null) {
                file(inside, site.parent(), site);
            }
            if (site.statement() instanceof Stmt.Return) {
                file(returns, site.function().name(), site);
            }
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

    /** Whether the script has a function of this name, with anything in it. */
    public boolean defines(String name) {
        return functionNames.contains(name);
    }

    /** The statements directly inside one. */
    public List<Site> inside(Site site) {
        return inside.getOrDefault(site, List.of());
    }

    /** All the statements of a statement's function, in order. */
    public List<Site> function(Site site) {
        return byFunction.getOrDefault(site.function(), List.of());
    }

    /** The statements that have a name. */
    public List<Site> naming(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /** The noun of what a statement assigns, or calls a method on; empty if there is none. */
    public String changed(Site site) {
        return changed.get(site.number());
    }

    public Reports reports() {
        return new Reports(this);
    }

    public OneOffs oneOffs() {
        return new OneOffs(this);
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
        for (int i = last.number() - 1;
                i >= Math.max(function(last).get(0).number(), last.number() - FURTHEST_BACK)
                        && slice.size() < LONGEST_SLICE;
                i--) {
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

    private static <K> void file(Map<K, List<Site>> index, K key, Site site) {
        index.computeIfAbsent(key, first -> new ArrayList<>()).add(site);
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
        var wanted = new LinkedHashSet<String>();
        slice.forEach(site -> wanted.addAll(names(site)));
        boolean readsParameter = last.function().parameters().stream()
                .anyMatch(parameter -> wanted.contains(parameter.name()) && !NameHints.isSelf(parameter.name()));
        var ends = new ArrayList<Site>();
        wanted.forEach(name -> ends.addAll(returns.getOrDefault(name, List.of())));
        ends.addAll(readsParameter ? naming(last.function().name()) : List.of());
        for (int i = 0; i < ends.size() && slice.size() < 2 * LONGEST_SLICE; i++) {
            slice.addAll(localSlice(ends.get(i)));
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
}
