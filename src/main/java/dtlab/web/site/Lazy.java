package dtlab.web.site;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A part of the site that is built when it is first needed. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T made;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    T get() {
        if (made == null) {
            made = maker.get();
        }
        return made;
    }
}
