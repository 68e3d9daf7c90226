package dtlab.core.script.language.python;

import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code iter} and {@code itertools.cycle} give: a place in a list. */
final class Cursor extends ScriptObject {
    private final List<Object> items;
    private final boolean cycles;
    private int place;

    Cursor(List<Object> items, boolean cycles) {
        this.items = items;
        this.cycles = cycles;
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return place < items.size();
            }

            @Override
            public Object next() {
                Object item = items.get(place++);
                place = cycles ? place % items.size() : place;
                return item;
            }
        };
    }

    @Override
    public List<String> parts() {
        return List.of("index");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("index") ? (Object) (long) place : null;
    }
}
