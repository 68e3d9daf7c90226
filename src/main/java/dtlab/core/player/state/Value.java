package dtlab.core.player.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** An {@link Observable} that can be set. */
public final class Value<T> implements Observable<T> {
    private final List<BiConsumer<? super T, ? super T>> listeners = new ArrayList<>();
    private T value;

    public Value(T value) {
        this.value = value;
    }

    @Override
    public T get() {
        return value;
    }

    public void set(T next) {
        T was = value;
        value = next;
        if (!was.equals(next)) {
            // A listener may add listeners, and may set the value again; later ones then hear the newest.
            for (int i = 0, count = listeners.size(); i < count; i++) {
                listeners.get(i).accept(was, value);
            }
        }
    }

    @Override
    public void onChange(BiConsumer<? super T, ? super T> listener) {
        listeners.add(listener);
    }
}
