package dtlab.teavm;

import dtlab.core.experiment.Progress;
import dtlab.web.runtime.Coroutine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.interop.Async;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Chooses the methods inside which a {@link Coroutine} can pause. TeaVM would take every method that might lead to a
 * pause, which by way of streams is nearly all, and such a method is several times larger and slower.
 *
 * <p>These are chosen: those that handle a {@link Progress}, and those that only pass a function on. Any other method
 * that calls a chosen one is made {@code synchronized}, and so nothing pauses under it ({@link CountedLocks}). A method
 * that is wrongly left out therefore makes a slice longer, but never a result wrong.
 */
final class PausableMethods {
    private record Call(MethodHolder caller, InvokeInstruction instruction) {}

    private final List<ClassHolder> classes;
    private final Map<MethodDescriptor, List<Call>> calls = new HashMap<>();

    /** For each class, itself and all that it extends or implements. */
    private final Map<String, Set<String>> ancestors = new HashMap<>();

    /** {@link Progress}, and the classes that keep one in a field, however indirectly. Lambdas are such classes too. */
    private final Set<String> reporters = new HashSet<>(Set.of(Progress.class.getName()));

    private PausableMethods(ListableClassHolderSource source) {
        classes = source.getClassNames().stream().map(source::get).toList();
        for (ClassHolder type : classes) {
            var names = new HashSet<String>();
            source.getAncestors(type.getName()).forEach(ancestor -> names.add(ancestor.getName()));
            ancestors.put(type.getName(), names);
            for (MethodHolder method : type.getMethods()) {
                for (Instruction instruction : Instructions.of(method.getProgram())) {
                    if (instruction instanceof InvokeInstruction call) {
                        calls.computeIfAbsent(call.getMethod().getDescriptor(), first -> new ArrayList<>())
                                .add(new Call(method, call));
                    }
                }
            }
        }
        findReporters();
    }

    /** Marks the chosen methods {@code @Async}. TeaVM must then be kept from adding their callers. */
    static void mark(ListableClassHolderSource source) {
        new PausableMethods(source).mark();
    }

    private void mark() {
        Deque<MethodHolder> open = new ArrayDeque<>();
        classes.forEach(type ->
                type.getMethods().stream().filter(PausableMethods::isMarked).forEach(open::add));
        while (!open.isEmpty()) {
            for (MethodHolder caller : callersOf(open.remove())) {
                if (isMarked(caller) || caller.hasModifier(ElementModifier.SYNCHRONIZED)) {
                    continue;
                }
                if (mayPause(caller)) {
                    caller.getAnnotations().add(new AnnotationHolder(Async.class.getName()));
                    open.add(caller);
                } else {
                    caller.getModifiers().add(ElementModifier.SYNCHRONIZED);
                }
            }
        }
    }

    private static boolean isMarked(MethodHolder method) {
        return method.getAnnotations().get(Async.class.getName()) != null;
    }

    private List<MethodHolder> callersOf(MethodHolder method) {
        // Whatever has this method can be called by the name of any of its own ancestors.
        var heirs = new HashSet<String>();
        var receivers = new HashSet<String>();
        ancestors.forEach((name, above) -> {
            if (above.contains(method.getOwnerName())) {
                heirs.add(name);
                receivers.addAll(above);
            }
        });
        return calls.getOrDefault(method.getDescriptor(), List.of()).stream()
                .filter(call -> (call.instruction().getType() == InvocationType.VIRTUAL ? receivers : heirs)
                        .contains(call.instruction().getMethod().getClassName()))
                .map(Call::caller)
                .toList();
    }

    private boolean mayPause(MethodHolder method) {
        String owner = method.getOwnerName();
        if (Set.of("<clinit>", "equals", "hashCode", "toString").contains(method.getName())) {
            return false;
        }
        if (!owner.startsWith("dtlab.")) {
            return owner.matches("java\\.util\\.(stream\\..*|Optional.*)") || takesFunction(method);
        }
        return owner.startsWith(Coroutine.class.getPackageName())
                || reporters.contains(owner)
                || (takesFunction(method) && isComputation(owner))
                || Instructions.of(method.getProgram()).stream()
                        .anyMatch(instruction -> handlesReporter(instruction, owner));
    }

    private static boolean takesFunction(MethodHolder method) {
        return List.of(method.getParameterTypes()).stream()
                .anyMatch(type -> nameOf(type).startsWith("java.util.function."));
    }

    private boolean handlesReporter(Instruction instruction, String owner) {
        if (instruction instanceof InvokeInstruction call) {
            MethodReference target = call.getMethod();
            return isReporter(target.getClassName(), owner)
                    || List.of(target.getParameterTypes()).stream().anyMatch(type -> isReporter(nameOf(type), owner));
        }
        return instruction instanceof GetFieldInstruction read && isReporter(nameOf(read.getFieldType()), owner);
    }

    /** The check hands its progress down as a {@code Runnable}. Above the computations that type is a listener. */
    private boolean isReporter(String type, String user) {
        return reporters.contains(type) || (type.equals(Runnable.class.getName()) && isComputation(user));
    }

    private static boolean isComputation(String className) {
        return className.matches("dtlab\\.core\\.(?!player|draw).*");
    }

    private void findReporters() {
        for (boolean grown = true; grown; ) {
            grown = false;
            for (ClassHolder type : classes) {
                if (type.getName().startsWith("dtlab.")
                        && type.getFields().stream()
                                .anyMatch(field -> !field.hasModifier(ElementModifier.STATIC)
                                        && isReporter(nameOf(field.getType()), type.getName()))) {
                    grown |= reporters.add(type.getName());
                }
            }
        }
    }

    private static String nameOf(ValueType type) {
        return type instanceof ValueType.Object object ? object.getClassName() : "";
    }
}
