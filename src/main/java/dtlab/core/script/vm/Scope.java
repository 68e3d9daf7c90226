package dtlab.core.script.vm;

import dtlab.core.script.compile.Routine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables of one call. Functions that are made during the call keep it alive. */
final class Scope extends ScriptObject {
    final Routine routine;
    final Object[] slots;
    final @Nullable Scope parent;
    final Object self;

    /** The class whose code is running. */
    final @Nullable ScriptClass home;

    final ScriptModule module;

    Scope(Routine routine, @Nullable Scope parent, Object self, @Nullable ScriptClass home, ScriptModule module) {
        this.routine = routine;
        this.parent = parent;
        this.self = self;
        this.home = home;
        this.module = module;
        slots = new Object[routine.slots().size()];
        Arrays.fill(slots, Nil.NIL);
    }

    Scope out(int hops) {
        Scope scope = this;
        for (int i = 0; i < hops; i++) {
            scope = Objects.requireNonNull(scope.parent);
        }
        return scope;
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(List.of("this"));
        for (String name : routine.slots()) {
            if (!name.startsWith(" ")) {
                names.add(name);
            }
        }
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        int slot = routine.slots().lastIndexOf(name);
        return slot >= 0 ? slots[slot] : name.equals("this") ? self : null;
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        int slot = routine.slots().lastIndexOf(name);
        if (slot >= 0) {
            slots[slot] = value;
        }
        return slot >= 0;
    }
}
