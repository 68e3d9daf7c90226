package dtlab.core.script.engine.love;

import dtlab.core.script.language.lua.LuaTable;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class from one of the usual libraries, which the script does not bring with it: {@code Object:extend()} of classic,
 * {@code Class{}} of hump, {@code class("Name", Base)} of middleclass. The library itself is the class at the root.
 */
final class LibraryClass extends LuaTable {
    private static final List<String> CONSTRUCTORS =
            List.of("init", "initialize", "new", "constructor", "__init", "_init");

    private final boolean isRoot;

    private LibraryClass(@Nullable ScriptObject parent) {
        isRoot = parent == null;
        with("__index", this).with("static", this);
        if (parent != null) {
            var metatable = new LuaTable();
            metatable.with("__index", parent);
            metatable(metatable);
            with("super", parent);
        }
    }

    static LibraryClass library() {
        return new LibraryClass(null);
    }

    /** Whether a variable's or a module's name is that of a class library. */
    static boolean isLibrary(String name) {
        String folded = NameHints.fold(name);
        return folded.endsWith("class") || folded.endsWith("classic") || folded.endsWith("30log");
    }

    /** Whether a method of this name makes a subclass. */
    static boolean isExtending(String method) {
        return method.equals("extend")
                || method.equals("subclass")
                || method.equals("derive")
                || method.equals("inherit");
    }

    /** The arguments may hold its base class, a table of its members, and its constructor. */
    static LibraryClass define(ScriptObject base, Arguments a) {
        a.context().allocate(4, 0);
        ScriptObject parent = base;
        var members = new LinkedHashMap<Object, Object>();
        for (Object argument : a.values()) {
            if (argument instanceof ScriptFunction) {
                members.put("init", argument);
            } else if (argument instanceof LibraryClass || argument instanceof StandIn) {
                parent = (ScriptObject) argument;
            } else if (argument instanceof LuaTable table) {
                a.context().allocate(table.fields().size(), 0);
                members.putAll(table.fields());
            }
        }
        if (members.remove("__includes") instanceof ScriptObject included) {
            parent = included instanceof LuaTable list
                            && !list.sequence().isEmpty()
                            && list.sequence().get(0) instanceof ScriptObject first
                    ? first
                    : included;
        }
        var type = new LibraryClass(parent);
        members.forEach(type.fields()::putIfAbsent);
        return type;
    }

    @Override
    public Object invoke(Arguments a) {
        if (isRoot) {
            return define(this, a);
        }
        a.context().allocate(2, 0);
        var instance = new LuaTable();
        instance.metatable(this);
        for (String name : CONSTRUCTORS) {
            if (inherited(name) instanceof ScriptFunction constructor) {
                a.context().call(constructor, a.after(instance).values().toArray());
                break;
            }
        }
        return instance;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return isExtending(name) ? define(this, a) : name.equals("new") ? invoke(a) : null;
    }

    @Override
    public boolean isOpen() {
        return true;
    }
}
