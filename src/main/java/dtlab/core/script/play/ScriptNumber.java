package dtlab.core.script.play;

import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.vm.Interpreter;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A number in a running script that can be read and changed from outside. */
public interface ScriptNumber {
    /** A flag is 0 or 1. NaN while the script has no such number. */
    double get();

    void set(double value);

    /** The same number with the other sign. */
    default ScriptNumber negated() {
        ScriptNumber original = this;
        return new ScriptNumber() {
            @Override
            public double get() {
                return 0 - original.get();
            }

            @Override
            public void set(double value) {
                original.set(0 - value);
            }
        };
    }

    /** A member of whichever object {@code owner} gives at the time, which may be none. */
    static ScriptNumber member(Interpreter run, Supplier<Optional<ScriptObject>> owner, String name) {
        return new ScriptNumber() {
            private @Nullable Object value() {
                return owner.get().map(object -> object.part(name)).orElse(null);
            }

            @Override
            public double get() {
                Object value = value();
                return value instanceof Number || value instanceof Boolean ? run.number(value) : Double.NaN;
            }

            @Override
            public void set(double value) {
                Object old = value();
                if (old instanceof Number || old instanceof Boolean) {
                    run.set(
                            owner.get().orElseThrow(),
                            name,
                            old instanceof Boolean ? (Object) (value != 0) : (Object) value);
                }
            }
        };
    }
}
