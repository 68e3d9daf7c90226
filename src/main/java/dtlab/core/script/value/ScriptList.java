package dtlab.core.script.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list, array or tuple. Its methods come from the language. */
public class ScriptList extends ScriptObject {
    /** A script that makes a longer list or string is stopped. */
    public static final int MOST_ITEMS = 1 << 20;

    /** The check watches only the first few items. */
    private static final int WATCHED = 3;

    private final List<Object> items = new ArrayList<>();

    public ScriptList() {}

    public ScriptList(Collection<?> first) {
        items.addAll(first);
    }

    /** Whoever adds to this list directly pays for it with {@link ScriptContext#allocate}. */
    public final List<Object> items() {
        return items;
    }

    public final void add(ScriptContext context, Object item) {
        context.allocate(1, items.size() + 1L);
        items.add(item instanceof ScriptObject object ? object.stored() : item);
    }

    /** A negative index counts from the end. */
    private int place(ScriptContext context, Object key) {
        int index = (int) context.number(key);
        return index < 0 ? index + items.size() : index;
    }

    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        if (key instanceof String) {
            return null;
        }
        int place = place(context, key);
        return place >= 0 && place < items.size() ? items.get(place) : Nil.NIL;
    }

    @Override
    public boolean setElement(ScriptContext context, Object key, Object value) {
        if (key instanceof String) {
            return false;
        }
        int place = place(context, key);
        if (place >= items.size()) {
            context.allocate(place + 1L - items.size(), place + 1L);
            items.addAll(Collections.nCopies(place + 1 - items.size(), Nil.NIL));
        }
        if (place >= 0) {
            items.set(place, value);
        }
        return true;
    }

    /** JavaScript cuts an array short by setting its length. A greater length is ignored. */
    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (!name.equals("length")) {
            return false;
        }
        int length = (int) Math.max(0, Math.min(items.size(), context.number(value)));
        items.subList(length, items.size()).clear();
        return true;
    }

    @Override
    public boolean isOpen() {
        return false;
    }

    /** Goes by index, so the list may change meanwhile. */
    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < items.size();
            }

            @Override
            public Object next() {
                return items.get(next++);
            }
        };
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(List.of("length"));
        for (int i = 0; i < Math.min(WATCHED, items.size()); i++) {
            names.add(String.valueOf(i));
        }
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        int index = name.charAt(0) - '0';
        return name.equals("length")
                ? (Object) (long) items.size()
                : name.length() == 1 && index >= 0 && index < items.size() ? items.get(index) : null;
    }
}
