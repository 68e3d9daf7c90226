package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Semantics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One file, ready to run any number of times, on any thread. */
public final class CompiledScript {
    private final Stmt.Block tree;
    private final Semantics semantics;
    private final List<Site> sites = new ArrayList<>();
    private final List<Expression.Function> functions = new ArrayList<>();
    private final Set<String> assigned = new HashSet<>();
    private final Set<String> globals = new HashSet<>();
    private final Map<Class<?>, Object> derived = new HashMap<>();
    private final boolean isTraced;
    private final Routine main;
    private @Nullable DrawingLoops drawingLoops;

    /** Only the file that is checked {@code isTraced}, and has sites; what its siblings do is put down to the line that called them. */
    public CompiledScript(Stmt.Block tree, Semantics semantics, boolean isTraced) {
        this.tree = tree;
        this.semantics = semantics;
        this.isTraced = isTraced;
        var whole = new Expression.Function(
                tree.span(),
                "",
                List.of(),
                new Stmt.Block(tree.span(), tree.statements(), false),
                Expression.Binding.NONE,
                "");
        main = new StatementCompiler(this, null, whole).routine();
    }

    public Stmt.Block tree() {
        return tree;
    }

    /** What a reading of the tree gives, kept from the first time. */
    public synchronized <T> T derived(Class<T> kind, Function<Stmt.Block, T> reading) {
        return kind.cast(derived.computeIfAbsent(kind, unused -> reading.apply(tree)));
    }

    public Semantics semantics() {
        return semantics;
    }

    public Routine main() {
        return main;
    }

    /** In the order of the source, but for fields, which follow their class's methods. */
    public List<Site> sites() {
        return sites;
    }

    /** By the number of their routines. */
    public List<Expression.Function> functions() {
        return functions;
    }

    /** Whether the file anywhere gives a value to a variable or member of this name. One that it never does comes from elsewhere. */
    public boolean assigns(String name) {
        return assigned.contains(name);
    }

    /** Whether its top level defines a name. */
    public boolean defines(String name) {
        return globals.contains(name);
    }

    DrawingLoops drawingLoops() {
        if (drawingLoops == null) {
            drawingLoops = new DrawingLoops(tree, semantics);
        }
        return drawingLoops;
    }

    void noteAssigned(String name, boolean isGlobal) {
        assigned.add(name);
        if (isGlobal) {
            globals.add(name);
        }
    }

    int addFunction(Expression.Function function) {
        functions.add(function);
        return functions.size() - 1;
    }

    @Nullable
    Site addSite(Stmt statement, Expression.Function function, @Nullable Site parent) {
        if (!isTraced) {
            return null;
        }
        sites.add(new Site(sites.size(), statement, function, parent));
        return sites.get(sites.size() - 1);
    }
}
