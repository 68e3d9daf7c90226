package dtlab.io.platform;

import dtlab.core.script.Builtin;
import dtlab.core.script.Op;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** Joins a tree of {@link Op}s into one method handle with the same meaning, which the JIT compiles to straight code. */
final class MethodHandleCompiler {
    private static final MethodType OP =
            MethodType.methodType(double.class, double[].class, double.class, double.class);
    private static final MethodHandle RUN = find(Op.class, "run", OP);
    private static final MethodHandle BINARY = find(
            DoubleBinaryOperator.class,
            "applyAsDouble",
            MethodType.methodType(double.class, double.class, double.class));
    private static final MethodHandle APPLY =
            find(Builtin.class, "apply", MethodType.methodType(double.class, double.class, double.class, double.class));
    private static final MethodHandle STORE =
            find(Op.Store.class, "put", MethodType.methodType(double.class, double.class, double[].class));
    private static final MethodHandle HOLDS = find(
                    DoublePredicate.class, "test", MethodType.methodType(boolean.class, double.class))
            .bindTo((DoublePredicate) value -> value != 0);

    /** Past this many ops the rest stay as they are: the JIT gives up on a huge method. */
    private int budget = 400;

    private MethodHandleCompiler() {}

    static MethodHandle of(Op op) {
        return new MethodHandleCompiler().join(op);
    }

    private MethodHandle join(Op op) {
        if (--budget < 0) {
            return RUN.bindTo(op);
        }
        if (op instanceof Op.Binary binary) {
            return withArguments(BINARY.bindTo(binary.operator()), binary.left(), binary.right());
        }
        if (op instanceof Op.Apply apply) {
            return withArguments(APPLY.bindTo(apply.function()), apply.a(), apply.b(), apply.c());
        }
        if (op instanceof Op.Store store) {
            return MethodHandles.foldArguments(
                    MethodHandles.dropArguments(STORE.bindTo(store), 2, double.class, double.class),
                    join(store.value()));
        }
        if (op instanceof Op.Choose choose) {
            return MethodHandles.guardWithTest(
                    MethodHandles.filterReturnValue(join(choose.condition()), HOLDS),
                    join(choose.then()),
                    join(choose.otherwise()));
        }
        if (op instanceof Op.Sequence sequence) {
            MethodHandle first = MethodHandles.dropReturn(join(sequence.first()));
            return MethodHandles.foldArguments(join(sequence.rest()), first);
        }
        return RUN.bindTo(op);
    }

    /** A function whose arguments are ops, worked out from left to right. */
    private MethodHandle withArguments(MethodHandle function, Op... arguments) {
        MethodHandle joined = function;
        for (int i = arguments.length - 1; i >= 0; i--) {
            joined = MethodHandles.collectArguments(joined, i, join(arguments[i]));
        }
        return MethodHandles.permuteArguments(
                joined,
                OP,
                IntStream.range(0, 3 * arguments.length).map(i -> i % 3).toArray());
    }

    private static MethodHandle find(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findVirtual(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
