package dtlab.window.model;

import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Joins the core's observable values to JavaFX's properties. */
public final class FxValues {
    private FxValues() {}

    /** A control's property, to be watched together with values of the core. */
    public static <T> Observable<T> of(ObservableValue<T> property) {
        return new Observable<>() {
            @Override
            public T get() {
                return property.getValue();
            }

            @Override
            public void onChange(BiConsumer<? super T, ? super T> listener) {
                property.addListener((source, was, now) -> listener.accept(was, now));
            }
        };
    }

    /** A property that follows a value for as long as the value lives. Bindings to the property hold it weakly. */
    public static <T> ObservableValue<T> property(Observable<T> value) {
        var property = new SimpleObjectProperty<>(value.get());
        value.onChange((was, now) -> property.set(now));
        return property;
    }

    /** Words that are put together only when they are read, and again after one of the sources has changed. */
    public static StringBinding text(Supplier<String> words, Observable<?>... sources) {
        StringBinding binding = Bindings.createStringBinding(words::get);
        Observable.watch(binding::invalidate, sources);
        return binding;
    }

    /** Keeps a control's property and a value equal, whichever is set. */
    public static <T> void link(Property<T> property, Value<T> value) {
        Observable.watch(() -> property.setValue(value.get()), value);
        property.addListener((source, was, now) -> value.set(now));
    }
}
