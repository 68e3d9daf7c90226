package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways in which a line of JavaScript can get dt from the functions around it, or from those that call them. */
public final class FrameTimeParameter {
    /** dt is handed down through this many calls at most. */
    private static final int MOST_CALLS = 3;

    /** Gives the parameters to add to a function that the engine calls, dt last; null for any other function. */
    public interface Callbacks {
        @Nullable
        String parametersFor(Expression.Function function);
    }

    private final FixPlace place;
    private final List<Expression.Function> functions = new ArrayList<>();
    private final List<Expression.Call> calls = new ArrayList<>();

    public FrameTimeParameter(FixPlace place) {
        this.place = place;
        place.tree().walk(node -> {
            if (node instanceof Expression.Function function) {
                functions.add(function);
            } else if (node instanceof Expression.Call call) {
                calls.add(call);
            }
        });
    }

    public static boolean contains(SyntaxNode outer, SyntaxNode inner) {
        return outer.span().start() <= inner.span().start()
                && inner.span().end() <= outer.span().end();
    }

    /** With its type, in TypeScript. */
    public String declaration(String name) {
        return JavaScript.hasTypes(place.source()) ? name + ": number" : name;
    }

    /** The names for dt that the line can see already. Each is offered in the likelier unit first. */
    public List<FrameTimeCode> existing(double unitsPerSecond) {
        var ways = new ArrayList<FrameTimeCode>();
        for (String name : visibleAt(place.statement())) {
            ways.add(FrameTimeCode.of(inSeconds(name, unitsPerSecond)));
            ways.add(FrameTimeCode.of(inSeconds(name, 1000 / unitsPerSecond)));
        }
        return ways;
    }

    private static String inSeconds(String name, double unitsPerSecond) {
        return unitsPerSecond == 1 ? name : name + " / 1000";
    }

    private List<String> visibleAt(SyntaxNode node) {
        var names = new LinkedHashSet<String>();
        for (Expression.Function function : around(node)) {
            names.addAll(new FixPlace(place.source(), place.tree(), function, place.statement()).frameTimeNames());
            function.body().walkOwn(other -> {
                if (other instanceof Stmt.Declare later
                        && later.span().start() > node.span().end()) {
                    names.remove(later.target().lastName());
                }
            });
        }
        return List.copyOf(names);
    }

    /** The innermost first. */
    private List<Expression.Function> around(SyntaxNode node) {
        var around = new ArrayList<>(
                functions.stream().filter(function -> contains(function, node)).toList());
        Collections.reverse(around);
        return around;
    }

    /** dt as a new parameter of the line's function, which each caller passes on from its own. */
    public List<FrameTimeCode> passedDown(double unitsPerSecond, Callbacks callbacks) {
        var ways = new ArrayList<FrameTimeCode>();
        for (double units : List.of(unitsPerSecond, 1000 / unitsPerSecond)) {
            var edits = new ArrayList<TextEdit>();
            String name = unitsPerSecond == 1 ? "dt" : "delta";
            if (supply(place.statement(), name, callbacks, edits, MOST_CALLS)) {
                ways.add(new FrameTimeCode(inSeconds(name, units), edits));
            }
        }
        return ways;
    }

    /** Adds the parameter to the named function around a node, and says whether everything that calls it can pass it. */
    private boolean supply(SyntaxNode node, String name, Callbacks callbacks, List<TextEdit> edits, int hops) {
        Expression.Function function = around(node).stream()
                .filter(each -> !each.name().isEmpty())
                .findFirst()
                .orElse(null);
        if (function == null || !visibleAt(node).isEmpty()) {
            return false;
        }
        List<Expression.Call> callers = calls.stream()
                .filter(call -> call.callee().lastName().equals(function.name()) && !contains(function, call))
                .toList();
        String given = callbacks.parametersFor(function);
        Optional<TextEdit> parameter = append(place.source(), function, given != null ? given : declaration(name));
        if (parameter.isEmpty() || (given == null && (callers.isEmpty() || hops == 0))) {
            return false;
        }
        edits.add(parameter.get());
        for (Expression.Call call : given != null ? List.<Expression.Call>of() : callers) {
            List<String> known = visibleAt(call);
            if (call.arguments().size() != function.parameters().size()
                    || (known.isEmpty() && !supply(call, name, callbacks, edits, hops - 1))) {
                return false;
            }
            String argument = known.isEmpty() ? name : known.get(0);
            edits.add(
                    call.arguments().isEmpty()
                            ? TextEdit.insert(call.span().end() - 1, argument)
                            : TextEdit.insert(
                                    call.arguments()
                                            .get(call.arguments().size() - 1)
                                            .span()
                                            .end(),
                                    ", " + argument));
        }
        return true;
    }

    /** Gives a function more parameters, unless it has no brackets for them. */
    static Optional<TextEdit> append(String source, Expression.Function function, String declaration) {
        List<Expression.Parameter> parameters = function.parameters();
        int open = source.indexOf('(', function.span().start());
        if (parameters.isEmpty()) {
            return Optional.of(TextEdit.insert(open + 1, declaration));
        }
        Expression.Parameter last = parameters.get(parameters.size() - 1);
        return Optional.of(TextEdit.insert(last.span().end(), ", " + declaration))
                .filter(edit -> !last.rest() && open >= 0 && open < last.span().start());
    }
}
