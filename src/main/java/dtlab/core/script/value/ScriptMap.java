package dtlab.core.script.value;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dictionary, whose entries are its fields. A loop goes through its keys. */
public class ScriptMap extends ScriptObject {
    /** The key that a value is filed under: 1 and 1.0 are the same, and a stand-in is its name. */
    public static Object key(Object value) {
        if (value instanceof Double number && number == (double) number.longValue()) {
            return number.longValue();
        }
        return value instanceof StandIn standIn ? standIn.path() : value;
    }

    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        return field(key(key));
    }

    /** With the first few of those entries whose keys are numbers. */
    @Override
    public List<String> parts() {
        var names = new ArrayList<>(super.parts());
        for (long key = 0; key <= 3; key++) {
            if (field(key) != null) {
                names.add(String.valueOf(key));
            }
        }
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        Object value = super.part(name);
        return value == null && name.length() == 1 && Character.isDigit(name.charAt(0))
                ? field((long) (name.charAt(0) - '0'))
                : value;
    }

    /** Plain data is not; an object with methods is. */
    @Override
    public boolean isOpen() {
        for (Object value : fields().values()) {
            if (value instanceof ScriptFunction) {
                return true;
            }
        }
        return prototype() != null;
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        context.spend(fields().size());
        var keys = new ArrayList<Object>();
        for (Object key : fields().keySet()) {
            keys.add(key instanceof Long whole ? context.semantics().whole(whole) : key);
        }
        return keys.iterator();
    }
}
