package dtlab.core.script.value;

import dtlab.core.script.syntax.Expression;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class that a script defines. Its fields are its methods and static members, and it is its instances' prototype. */
public final class ScriptClass extends ScriptObject {
    /** A property with code. */
    public record Accessor(
            @Nullable ScriptFunction getter, @Nullable ScriptFunction setter) {}

    private final Expression.ClassOf definition;
    private final Map<String, String> types;
    private final ScriptFunction initializer;
    private final @Nullable ScriptClass outer;

    /** {@code initializer} gives an instance its fields. {@code outer} is the class around it, whose members it sees. */
    public ScriptClass(
            Expression.ClassOf definition,
            Map<String, String> types,
            ScriptFunction initializer,
            @Nullable ScriptClass outer) {
        this.definition = definition;
        this.types = types;
        this.initializer = initializer;
        this.outer = outer;
    }

    public Expression.ClassOf definition() {
        return definition;
    }

    public String name() {
        return definition.name();
    }

    public boolean isStruct() {
        return definition.isStruct();
    }

    public ScriptFunction initializer() {
        return initializer;
    }

    public @Nullable ScriptClass outer() {
        return outer;
    }

    /** The base class, if a script defines it. */
    public @Nullable ScriptClass parent() {
        return prototype() instanceof ScriptClass parent ? parent : null;
    }

    /** The first class above it that no script defines, as it is written: {@code Phaser.Scene}. Empty if there is none. */
    public String foreignBase() {
        ScriptClass parent = parent();
        Expression base = definition.base();
        return parent != null
                ? parent.foreignBase()
                : base == null ? "" : base.dotted().isEmpty() ? "?" : base.dotted();
    }

    /** A field's declared type; empty if it has none. */
    public String typeOf(String field) {
        String type = types.get(field);
        ScriptClass parent = parent();
        return type != null ? type : parent == null ? "" : parent.typeOf(field);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("prototype") ? this : null;
    }
}
