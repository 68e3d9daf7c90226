package dtlab.rule;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Holds one rule in a static final field, which lets the JIT treat the rule as a constant. This class is a template:
 * each rule gets a hidden copy of it. No code is generated from a user's text.
 */
final class Pinned implements Op {
    private static final Op ROOT = root();

    private static Op root() {
        try {
            return Objects.requireNonNullElse(
                    MethodHandles.classData(MethodHandles.lookup(), "_", Op.class), new Op.Constant(0));
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class may read its own data", e);
        }
    }

    static Op copyFor(Op root) {
        try (InputStream template = Objects.requireNonNull(Op.class.getResourceAsStream("Pinned.class"))) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template.readAllBytes(), root, true)
                    .lookupClass();
            return (Op) copy.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot copy the template", e);
        }
    }

    @Override
    public double run(double[] s, double dt, double t) {
        return ROOT.run(s, dt, t);
    }
}
