package dtlab.core.script.engine.pygame;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** Finds how a line of a pygame program can get at dt. The engine passes none, so it comes from the program's own clock. */
final class FrameTimeSearch {
    /** A new parameter is handed down through at most this many calls. */
    private static final int MOST_CALLS = 3;

    private final FixPlace place;
    private final boolean countsMillis;

    /** Each statement of the file that has no other inside it, with its function. */
    private final List<FixPlace> lines = new ArrayList<>();

    FrameTimeSearch(FixPlace place) {
        this.place = place;
        countsMillis = place.tree().has(LoopCode::showsMillis);
        Stmt.Block tree = place.tree();
        gather(tree, new Expression.Function(tree.span(), "", List.of(), tree, Expression.Binding.NONE, ""));
    }

    private void gather(SyntaxNode node, Expression.Function function) {
        if (node instanceof Stmt statement && !(node instanceof Stmt.Block)) {
            lines.add(new FixPlace(place.source(), place.tree(), function, statement));
        }
        node.children().forEach(child -> gather(child, node instanceof Expression.Function inner ? inner : function));
    }

    List<FrameTimeCode> ways() {
        return ways(place, MOST_CALLS);
    }

    private List<FrameTimeCode> ways(FixPlace at, int calls) {
        var ways = new ArrayList<FrameTimeCode>();
        for (String name : visibleNames(at)) {
            ways.add(FrameTimeCode.of(countsMillis ? name + " / 1000" : name));
            ways.add(FrameTimeCode.of(countsMillis ? name : name + " / 1000"));
        }
        boolean isNameFree = ways.isEmpty() && !at.function().has(node -> isName(node, "dt"));
        for (FixPlace line : lines) {
            line.statement().children().stream()
                    .filter(Expression.class::isInstance)
                    .forEach(own -> own.walkOwn(node -> {
                        if (LoopCode.isTick(node)) {
                            fromClock(at, line, (Expression.Call) node, isNameFree, ways);
                        }
                    }));
        }
        if (isNameFree) {
            newClock(at).or(() -> handedDown(at, calls)).ifPresent(ways::add);
        }
        return ways.stream().distinct().limit(4).toList();
    }

    private static boolean isName(SyntaxNode node, String name) {
        return node instanceof Expression.Name plain && plain.name().equals(name);
    }

    private static boolean isSame(FixPlace one, FixPlace other) {
        return one.function().span().equals(other.function().span());
    }

    private static boolean isTopLevel(FixPlace line) {
        return line.function().span().equals(line.tree().span());
    }

    /** The names for dt that have a value when the line runs. */
    private List<String> visibleNames(FixPlace at) {
        var names = new LinkedHashSet<>(at.frameTimeNames());
        var early = new HashSet<String>();
        var late = new HashSet<String>();
        at.function().parameters().forEach(parameter -> early.add(parameter.name()));
        for (FixPlace line : lines) {
            if (line.statement() instanceof Stmt.Evaluate evaluate
                    && evaluate.expression() instanceof Expression.Assign assign
                    && assign.target() instanceof Expression.Name name
                    && NameHints.isFrameTime(name.name())
                    && (isSame(at, line) || isTopLevel(line))) {
                names.add(name.name());
                boolean isLate = isSame(at, line)
                        && line.statement().span().start()
                                >= at.statement().span().start();
                (isLate ? late : early).add(name.name());
            }
        }
        names.removeIf(name -> late.contains(name) && !early.contains(name));
        return List.copyOf(names);
    }

    /** Keeps what a bare {@code tick} earlier in the same function returns; or asks the clock, if the line can see it. */
    private void fromClock(
            FixPlace at, FixPlace line, Expression.Call tick, boolean isNameFree, List<FrameTimeCode> ways) {
        Span span = tick.span();
        if (isNameFree
                && isSame(at, line)
                && span.equals(line.statement().span())
                && span.start() < at.statement().span().start()) {
            ways.add(new FrameTimeCode(
                    "dt", List.of(TextEdit.insert(span.start(), "dt = "), TextEdit.insert(span.end(), " / 1000"))));
        }
        Expression clock = ((Expression.Member) tick.callee()).target();
        boolean isVisible = clock.dotted().startsWith("self.")
                ? place.tree()
                        .has(node -> node instanceof Expression.ClassOf type && holds(type, at) && holds(type, line))
                : isSame(at, line) || isGlobal(clock.dotted());
        if (isVisible && !clock.dotted().isEmpty()) {
            ways.add(FrameTimeCode.of(clock.dotted() + ".get_time() / 1000"));
        }
    }

    private static boolean holds(SyntaxNode outer, FixPlace line) {
        int start = line.statement().span().start();
        return outer.span().start() <= start && start < outer.span().end();
    }

    private boolean isGlobal(String name) {
        return lines.stream()
                .anyMatch(line -> isTopLevel(line)
                        && line.statement() instanceof Stmt.Evaluate evaluate
                        && evaluate.expression() instanceof Expression.Assign assign
                        && isName(assign.target(), name));
    }

    /** Gives a clock to a loop around the line, in a file that has none. */
    private Optional<FrameTimeCode> newClock(FixPlace at) {
        if (place.tree().has(node -> LoopCode.isTick(node) || isName(node, "clock"))) {
            return Optional.empty();
        }
        return lines.stream()
                .filter(line ->
                        isSame(at, line) && line.statement() instanceof Stmt.While && holds(line.statement(), at))
                .map(line -> (Stmt.While) line.statement())
                .filter(loop -> loop.body().span().line() > loop.span().line())
                .findFirst()
                .map(loop -> new FrameTimeCode(
                        "dt",
                        List.of(
                                lineBefore(
                                        loop, "clock = " + PygameEngine.moduleName(place.source()) + ".time.Clock()"),
                                lineBefore(loop.body(), "dt = clock.tick() / 1000"))));
    }

    private TextEdit lineBefore(Stmt statement, String code) {
        String indent = place.indentOf(statement);
        return TextEdit.insert(statement.span().start() - indent.length(), indent + code + place.lineBreak());
    }

    /** Gives all functions of this name a parameter, since a group calls them alike, and has each call in the file pass it. */
    private Optional<FrameTimeCode> handedDown(FixPlace at, int calls) {
        String name = at.function().name();
        if (calls == 0 || name.isEmpty() || name.equals(Expression.Function.CONSTRUCTOR)) {
            return Optional.empty();
        }
        var edits = new LinkedHashSet<TextEdit>();
        var changed = new HashSet<Span>();
        for (FixPlace line : lines) {
            if (line.function().name().equals(name)
                    && changed.add(line.function().span())) {
                Optional<TextEdit> parameter = line.addParameter("dt");
                if (parameter.isEmpty() || !takesAnother(line.function())) {
                    return Optional.empty();
                }
                edits.add(parameter.get());
            }
            for (Expression.Call call : callsOf(name, line.statement())) {
                Optional<FrameTimeCode> passed = line.function().name().equals(name)
                        ? Optional.of(FrameTimeCode.of("dt"))
                        : ways(line, calls - 1).stream().findFirst();
                if (passed.isEmpty() || call.arguments().stream().anyMatch(Expression.Named.class::isInstance)) {
                    return Optional.empty();
                }
                edits.addAll(passed.get().setup());
                edits.add(lastArgument(call, passed.get().seconds()));
            }
        }
        return Optional.of(new FrameTimeCode("dt", List.copyOf(edits)));
    }

    private static boolean takesAnother(Expression.Function function) {
        return function.parameters().stream()
                .noneMatch(each ->
                        each.rest() || each.fallback() != null || each.name().equals("dt"));
    }

    private static List<Expression.Call> callsOf(String name, Stmt statement) {
        var calls = new ArrayList<Expression.Call>();
        statement.children().stream()
                .filter(Expression.class::isInstance)
                .forEach(own -> own.walkOwn(node -> {
                    if (node instanceof Expression.Call call
                            && call.callee().lastName().equals(name)
                            && !call.callee().dotted().endsWith("display.update")) {
                        calls.add(call);
                    }
                }));
        return calls;
    }

    private static TextEdit lastArgument(Expression.Call call, String code) {
        List<Expression> given = call.arguments();
        return given.isEmpty()
                ? TextEdit.insert(call.span().end() - 1, code)
                : TextEdit.insert(given.get(given.size() - 1).span().end(), ", " + code);
    }
}
