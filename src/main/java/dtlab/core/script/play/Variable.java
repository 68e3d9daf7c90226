package dtlab.core.script.play;

import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.vm.Interpreter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number in a running script, found by the way to it from one of the run's roots. The same way serves every run. */
public record Variable(String root, List<String> path) {
    /** Objects are followed this deep, and this many are looked into. */
    private static final int MOST_DEPTH = 6;

    private static final int MOST_OBJECTS = 400;

    /** Told of each number, flag and string that is found. */
    public interface Visitor {
        void visit(Variable variable, ScriptObject owner, Object value);
    }

    /** Visits all that a run holds now, the nearest first. An object that several ways lead to is visited by the shortest. */
    public static void survey(Interpreter run, Visitor visitor) {
        var seen = new HashSet<ScriptObject>();
        var objects = new ArrayDeque<ScriptObject>();
        var ways = new ArrayDeque<Variable>();
        run.roots().all().forEach((name, root) -> {
            if (seen.add(root)) {
                objects.add(root);
                ways.add(new Variable(name, List.of()));
            }
        });
        for (int count = 0; count < MOST_OBJECTS && !objects.isEmpty(); count++) {
            ScriptObject owner = objects.remove();
            Variable way = ways.remove();
            for (String name : owner.parts()) {
                Object part = name.isEmpty() ? null : owner.part(name);
                if (part instanceof Number || part instanceof Boolean || part instanceof String) {
                    visitor.visit(way.then(name), owner, part);
                } else if (part instanceof ScriptObject inner
                        && way.path.size() < MOST_DEPTH
                        && !(inner instanceof ScriptFunction)
                        && seen.add(inner)) {
                    objects.add(inner);
                    ways.add(way.then(name));
                }
            }
        }
    }

    private Variable then(String name) {
        var longer = new ArrayList<>(path);
        longer.add(name);
        return new Variable(root, longer);
    }

    /** Its value now, with a flag as 0 or 1; NaN if it does not exist now. */
    public double read(Interpreter run) {
        Object value = follow(run, path.size());
        return value instanceof Number number
                ? number.doubleValue()
                : value instanceof Boolean flag ? (flag ? 1 : 0) : Double.NaN;
    }

    /** The same variable, to be read and changed in one run. */
    public ScriptNumber in(Interpreter run) {
        return ScriptNumber.member(
                run,
                () -> follow(run, path.size() - 1) instanceof ScriptObject owner
                        ? Optional.of(owner)
                        : Optional.empty(),
                last());
    }

    private @Nullable Object follow(Interpreter run, int steps) {
        Object value = run.roots().named(root);
        for (int i = 0; i < steps; i++) {
            value = value instanceof ScriptObject object ? object.part(path.get(i)) : null;
        }
        return value;
    }

    public String last() {
        return path.get(path.size() - 1);
    }

    /** Whether a step of the way to it is an item of a list, which may be another object from one frame to the next. */
    public boolean isInList() {
        return path.stream().anyMatch(name -> Character.isDigit(name.charAt(0)));
    }

    /** The last name on the way that is no axis, index or length: {@code position} for {@code transform.position.x}. */
    public String noun() {
        for (int i = path.size() - 1; i >= 0; i--) {
            String name = path.get(i);
            boolean isAxis = name.length() == 1 && i == path.size() - 1 && i > 0;
            if (!isAxis && !name.equals("length") && Character.isJavaIdentifierStart(name.charAt(0))) {
                return name;
            }
        }
        return root.trim();
    }

    /** As the script would write it, as in {@code stars[0].x}. The members of the main object need no prefix. */
    public String name(String main) {
        var name = new StringBuilder(root.startsWith(" ") || root.equals(main) ? "" : root);
        for (String step : path) {
            if (Character.isDigit(step.charAt(0))) {
                name.append('[').append(step).append(']');
            } else if (!NameHints.isSelf(step)) {
                name.append(name.length() == 0 || step.equals("()") ? "" : ".").append(step);
            }
        }
        return name.toString();
    }
}
