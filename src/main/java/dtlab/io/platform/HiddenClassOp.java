package dtlab.io.platform;

import dtlab.core.script.Op;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Holds one rule in a static final field, which lets the JIT treat the rule as a constant. This class is a template:
 * each rule gets a hidden copy of it. No code is generated from a user's text.
 */
final class HiddenClassOp implements Op {
    private static final MethodHandle ROOT = root();

    private static MethodHandle root() {
        try {
            // The template itself has no data, and is never run.
            return Objects.requireNonNullElse(
                    MethodHandles.classData(MethodHandles.lookup(), "_", MethodHandle.class),
                    MethodHandles.zero(double.class));
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class may read its own data", e);
        }
    }

    static Op copyFor(Op root) {
        try (InputStream template =
                Objects.requireNonNull(HiddenClassOp.class.getResourceAsStream("HiddenClassOp.class"))) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template.readAllBytes(), MethodHandleCompiler.of(root), true)
                    .lookupClass();
            return (Op) copy.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot copy the template", e);
        }
    }

    @Override
    public double run(double[] s, double dt, double t) {
        try {
            return (double) ROOT.invokeExact(s, dt, t);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("an op throws nothing checked", e);
        }
    }
}
