package dtlab.core.script;

import dtlab.core.loop.Callback;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A user's code as a syntax tree, in which statements and variables know their position in the source. A front end
 * makes one from text, and {@link Program} runs it.
 *
 * @param start what runs once, before the first frame
 * @param handlers what the game loop calls, in the order in which one frame calls them
 */
public record Script(Language language, List<Statement> start, List<Handler> handlers) {
    /** The hidden variable that a logging call assigns: the sum of the variables that it shows. No text can name it. */
    public static final String LOG = " log";

    /** The code of one of the loop's callbacks. */
    public record Handler(Callback callback, List<Statement> body) {
        public Handler {
            body = List.copyOf(body);
        }
    }

    public Script {
        start = List.copyOf(start);
        handlers = List.copyOf(handlers);
    }

    /** The same script with other statements in one handler. */
    public Script withBody(int handler, List<Statement> body) {
        var changed = new ArrayList<>(handlers);
        changed.set(handler, new Handler(handlers.get(handler).callback(), body));
        return new Script(language, start, changed);
    }

    /** The tree alone, for comparing by meaning: two texts that differ only in layout give equal results. */
    public Script withoutPositions() {
        return new Script(
                language,
                Statement.withoutPositions(start),
                handlers.stream()
                        .map(handler -> new Handler(handler.callback(), Statement.withoutPositions(handler.body())))
                        .toList());
    }

    /** The names that it assigns or declares, in order of appearance. */
    public List<String> variables() {
        var names = new LinkedHashSet<String>();
        walk(
                statement -> {
                    if (statement instanceof Statement.Assign assign) {
                        names.add(assign.name());
                    } else if (statement instanceof Statement.Declare declare) {
                        names.add(declare.name());
                    }
                },
                expr -> {});
        return List.copyOf(names);
    }

    /** The names that it reads. */
    public Set<String> reads() {
        var names = new LinkedHashSet<String>();
        walk(
                statement -> {
                    if (statement instanceof Statement.Assign assign
                            && !assign.operator().equals("=")) {
                        names.add(assign.name());
                    }
                },
                expr -> {
                    if (expr instanceof Expr.Variable variable) {
                        names.add(variable.name());
                    }
                });
        return names;
    }

    /** The variables that it reads, never assigns, and that stand for keys. */
    public List<KeyRead> keyReads() {
        Set<String> names = reads();
        variables().forEach(names::remove);
        return names.stream().flatMap(name -> KeyRead.named(name).stream()).toList();
    }

    /** Whether it has a handler for a callback. */
    public boolean handles(Callback callback) {
        return handlers.stream().anyMatch(handler -> handler.callback() == callback);
    }

    public boolean usesRandom() {
        var called = EnumSet.noneOf(Builtin.class);
        walk(statement -> {}, expr -> {
            if (expr instanceof Expr.Call call) {
                called.add(call.function());
            }
        });
        return called.contains(Builtin.RANDOM);
    }

    private void walk(Consumer<Statement> onStatement, Consumer<Expr> onExpr) {
        Statement.walk(start, onStatement, onExpr);
        handlers.forEach(handler -> Statement.walk(handler.body(), onStatement, onExpr));
    }
}
