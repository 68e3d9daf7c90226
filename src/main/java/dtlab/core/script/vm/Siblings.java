package dtlab.core.script.vm;

import dtlab.core.script.compile.CompiledScript;
import java.util.Optional;

/** The other files of a script's project, in its language. */
public interface Siblings {
    Siblings NONE = new Siblings() {
        @Override
        public Optional<CompiledScript> defining(String name) {
            return Optional.empty();
        }

        @Override
        public Optional<CompiledScript> named(String module) {
            return Optional.empty();
        }
    };

    /** The one whose top level defines a name. */
    Optional<CompiledScript> defining(String name);

    /** The one that an import names, as {@code ./Round} or {@code game.settings}. */
    Optional<CompiledScript> named(String module);
}
