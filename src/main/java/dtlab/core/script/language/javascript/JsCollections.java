package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Map} and {@code Set}. */
final class JsCollections {
    private JsCollections() {}

    static ScriptObject newMap(Arguments a) {
        ScriptContext context = a.context();
        var map = new KeyedMap();
        for (Object entry : context.items(a.get(0))) {
            map.call("set", Arguments.of(context, context.element(entry, 0L), context.element(entry, 1L)));
        }
        return map;
    }

    static ScriptObject newSet(Arguments a) {
        var set = new UniqueList();
        a.context().items(a.get(0)).forEach(item -> set.call("add", Arguments.of(a.context(), item)));
        return set;
    }

    /** Its entries are kept apart from its members, so that a key may be {@code size} or {@code get}. */
    private static final class KeyedMap extends ScriptObject {
        private final ScriptMap entries = new ScriptMap();

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return name.equals("size") ? CommonLists.size(context, entries) : null;
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            if (name.equals("forEach")) {
                for (Object key : a.context().items(entries)) {
                    a.context().callOn(a.get(1), a.get(0), a.context().element(entries, key), key);
                }
                return Nil.NIL;
            }
            Object result = CommonLists.call(entries, name, a);
            return entries.equals(result) ? this : result;
        }

        @Override
        public Iterator<Object> iterate(ScriptContext context) {
            return JsObject.entries(context, entries, true).iterate(context);
        }

        @Override
        public List<String> parts() {
            return entries.parts();
        }

        @Override
        public @Nullable Object part(String name) {
            return entries.part(name);
        }
    }

    private static final class UniqueList extends ScriptList {
        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return name.equals("size") ? CommonLists.size(context, this) : null;
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            if (!name.equals("add") && !name.equals("delete") && !name.equals("has")) {
                return null;
            }
            a.context().spend(items().size() / 8);
            int index = items().indexOf(a.get(0));
            if (name.equals("add")) {
                if (index < 0) {
                    add(a.context(), a.get(0));
                }
                return this;
            } else if (name.equals("delete")) {
                CommonLists.take(a.context(), this, index);
            }
            return index >= 0;
        }
    }
}
