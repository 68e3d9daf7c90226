package dtlab;

import java.lang.reflect.Field;

/** Reads private state, so that a test can show that it has crossed a threshold which no result reveals. */
public final class Internals {
    private Internals() {}

    public static Object field(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner.getClass() + " has no field " + name, e);
        }
    }
}
