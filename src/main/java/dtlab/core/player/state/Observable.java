package dtlab.core.player.state;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** A value that tells listeners when it changes. It is used from the front end's one thread. */
public interface Observable<T> {
    T get();

    /** The listener gets the old and the new value, whenever the two are not equal. */
    void onChange(BiConsumer<? super T, ? super T> listener);

    /** A value that is worked out from this one. */
    default <R> Observable<R> map(Function<? super T, R> function) {
        Observable<T> source = this;
        return new Observable<>() {
            @Override
            public R get() {
                return function.apply(source.get());
            }

            @Override
            public void onChange(BiConsumer<? super R, ? super R> listener) {
                source.onChange((was, now) -> {
                    R before = function.apply(was);
                    R after = function.apply(now);
                    if (!before.equals(after)) {
                        listener.accept(before, after);
                    }
                });
            }
        };
    }

    /** Runs an action now, and again whenever one of the sources changes. */
    static void watch(Runnable action, Observable<?>... sources) {
        for (Observable<?> source : sources) {
            source.onChange((was, now) -> action.run());
        }
        action.run();
    }
}
