package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a script's text says about its loop and its units. It follows calls by name alone. */
public final class LoopFacts {
    /** A timer or a period of this size is in milliseconds. */
    private static final double MANY_MS = 50;

    private final List<Expression.Function> functions = new ArrayList<>();
    private final Map<String, Set<String>> callees = new HashMap<>();
    private final Map<String, Set<String>> callers = new HashMap<>();

    /** What is handed to {@code requestAnimationFrame}, and to a timer that repeats. */
    private final List<Expression> frameArguments = new ArrayList<>();

    private final List<Expression> timerArguments = new ArrayList<>();
    private final Set<Expression.Function> repeating = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Expression.Function> makers = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> timeoutLoops = new HashSet<>();
    private final List<String> starters = new ArrayList<>();
    private final Set<String> numbers = new HashSet<>();
    private final boolean ownsLoop;
    private boolean isInMs;

    LoopFacts(Stmt.Block tree) {
        var timeouts = new ArrayList<Expression>();
        tree.walk(node -> {
            if (node instanceof Expression.Function function) {
                functions.add(function);
                link(function);
            } else if (node instanceof Expression.Call call && !call.arguments().isEmpty()) {
                String callee = call.callee().lastName();
                if (PageScheduler.isFrameRequest(callee)) {
                    frameArguments.add(call.arguments().get(0));
                } else if (callee.equals("setInterval") || callee.equals("setTimeout")) {
                    (callee.equals("setTimeout") ? timeouts : timerArguments)
                            .add(call.arguments().get(0));
                }
            }
            if (node instanceof Expression.Assign assign
                    ? assign.operator() != null
                    : node instanceof Expression.Binary binary
                            && (binary.operator().isSum() || binary.operator().isProduct())) {
                node.children().forEach(operand -> numbers.add(((Expression) operand).lastName()));
            }
            isInMs |= suggestsMs(node);
        });
        timeouts.forEach(this::noteIfRepeating);
        functions.stream().filter(LoopFacts::definesUpdate).forEach(makers::add);
        var handed = new HashSet<String>();
        Stream.concat(frameArguments.stream(), timerArguments.stream())
                .forEach(argument -> handed.addAll(names(argument)));
        Set<String> inLoop = follow(handed, callees);
        List<String> updates = functions.stream()
                .map(Expression.Function::name)
                .filter(UpdateDriver::drives)
                .toList();
        ownsLoop = !(frameArguments.isEmpty() && timerArguments.isEmpty())
                && (updates.isEmpty() || updates.stream().anyMatch(inLoop::contains));
        if (ownsLoop) {
            findStarters(tree, inLoop);
        }
    }

    public static LoopFacts of(ScriptContext context) {
        return context.derived(LoopFacts.class, LoopFacts::new);
    }

    private static Set<String> names(SyntaxNode code) {
        var names = new HashSet<String>();
        code.walk(node -> {
            if (node instanceof Expression named && !named.lastName().isEmpty()) {
                names.add(named.lastName());
            }
        });
        return names;
    }

    /** Some names, all that they lead to, and so on. */
    private static Set<String> follow(Set<String> first, Map<String, Set<String>> links) {
        var names = new HashSet<>(first);
        var pending = new ArrayDeque<>(first);
        while (!pending.isEmpty()) {
            for (String name : links.getOrDefault(pending.remove(), Set.of())) {
                if (names.add(name)) {
                    pending.add(name);
                }
            }
        }
        return names;
    }

    private void link(Expression.Function function) {
        for (String name : function.name().isEmpty() ? Set.<String>of() : names(function.body())) {
            callees.computeIfAbsent(function.name(), unused -> new HashSet<>()).add(name);
            callers.computeIfAbsent(name, unused -> new HashSet<>()).add(function.name());
        }
    }

    /** A timeout is a loop if its callback leads back to the function that set it. */
    private void noteIfRepeating(Expression callback) {
        Set<String> reached = follow(names(callback), callees);
        for (Expression.Function function : functions) {
            if (reached.contains(function.name()) && FrameTimeParameter.contains(function, callback)) {
                timerArguments.add(callback);
                timeoutLoops.add(function.name());
                repeating.add(callback instanceof Expression.Function inline ? inline : function);
            }
        }
    }

    /** Those that start the loop from outside come before those that run in it. */
    private void findStarters(Stmt.Block tree, Set<String> inLoop) {
        var loopCalls = new HashSet<>(Set.of("setInterval"));
        callers.keySet().stream().filter(PageScheduler::isFrameRequest).forEach(loopCalls::add);
        loopCalls.addAll(timeoutLoops);
        Set<String> starting = follow(loopCalls, callers);
        var all = new ArrayList<>(functions);
        all.removeIf(function -> !starting.contains(function.name()) || PageScheduler.isFrameRequest(function.name()));
        all.sort(Comparator.comparingInt(function -> (inLoop.contains(function.name()) ? 2 : 0)
                + (NameHints.has(function.name(), "init main setup load") ? 0 : 1)));
        all.forEach(function -> starters.add(function.name()));
        tree.walk(node -> {
            if (node instanceof Expression.ClassOf type
                    && all.stream().anyMatch(each -> FrameTimeParameter.contains(type, each))) {
                starters.add(type.name());
            }
        });
    }

    /** Whether a function gives an object an update of its own: a constructor without a prototype, or a factory. */
    private static boolean definesUpdate(Expression.Function function) {
        boolean[] found = {false};
        function.body().walkOwn(node -> {
            Expression code = node instanceof Expression.Entry entry
                    ? entry.value()
                    : node instanceof Expression.Assign assign && assign.target() instanceof Expression.Member
                            ? assign.value()
                            : null;
            found[0] |= code != null
                    && UpdateDriver.drives(
                            code instanceof Expression.Function method
                                    ? method.name()
                                    : code instanceof Expression.Name ? code.lastName() : "");
        });
        return found[0] && !UpdateDriver.drives(function.name());
    }

    /** Whether code divides dt by 1000 or by a frame's 16 ms, or gives a timer or its period a size that suits ms. */
    private static boolean suggestsMs(SyntaxNode node) {
        if (node instanceof Expression.Parameter parameter) {
            return NameHints.isFrameTime(parameter.name()) && NameHints.has(parameter.name(), "ms");
        } else if (node instanceof Expression.Assign assign) {
            return assign.operator() == null && isLongTime(assign.target().lastName(), assign.value());
        } else if (node instanceof Expression.Field field) {
            return field.value() != null && isLongTime(field.name(), field.value());
        } else if (!(node instanceof Expression.Binary binary)) {
            return false;
        } else {
            double right = CodeShape.number(binary.right());
            boolean hasDt = binary.left()
                    .has(part -> part instanceof Expression read && NameHints.isFrameTime(read.lastName()));
            return switch (binary.operator()) {
                case DIVIDE ->
                    (hasDt && (right == 1000 || (right >= 16 && right <= 17)))
                            || CodeShape.number(binary.left()) == 1000;
                case MULTIPLY -> hasDt && right == 0.001;
                default ->
                    binary.operator().isOrder() && isLongTime(binary.left().lastName(), binary.right());
            };
        }
    }

    private static boolean isLongTime(String name, Expression value) {
        return CodeShape.number(value) >= MANY_MS
                && NameHints.has(name, "interval timer cooldown duration delay elapsed");
    }

    /** Whether the file's updates are called by its own loop, and not by one elsewhere. */
    public boolean ownsLoop() {
        return ownsLoop;
    }

    /** The names of the functions and classes that would start the loop, the likeliest first. */
    List<String> starters() {
        return starters;
    }

    /** Whether a timeout with this callback is a loop. */
    boolean repeats(Expression.Function callback) {
        return repeating.contains(callback);
    }

    boolean makesUpdatable(Expression.Function function) {
        return makers.contains(function);
    }

    /** Whether the file does arithmetic with a name, so that it is no vector. */
    public boolean isNumber(String name) {
        return numbers.contains(name);
    }

    /** 1000 if the file takes its dt in milliseconds, and else 1. */
    public double unitsPerSecond() {
        return isInMs ? 1000 : 1;
    }

    /** The functions that ask for the next frame for themselves. */
    List<Expression.Function> frameCallbacks() {
        return functions.stream()
                .filter(function -> frameArguments.stream()
                                .anyMatch(argument -> FrameTimeParameter.contains(function, argument)
                                        && names(argument).contains(function.name()))
                        || frameArguments.stream()
                                .anyMatch(argument -> argument.lastName().equals(function.name())))
                .filter(function -> !function.name().isEmpty())
                .toList();
    }
}
