package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.engine.browser.LoopFacts;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts each component of the file on a node of its own, and runs it in the order of {@code Director.tick} in Cocos
 * Creator 3.8: {@code update}, scheduled callbacks, {@code lateUpdate}, physics. A script that imports {@code cc} is for
 * version 3; one that uses the global is for version 2, whose vectors and nodes differ.
 */
final class CocosModel extends PageModel {
    private static final int MOST_COMPONENTS = 4;

    /** Further bodies stand still. */
    private static final int MOST_BODIES = 64;

    final List<LegacyClass> legacyClasses = new ArrayList<>();
    private final List<CocosComponent> components = new ArrayList<>();
    private final List<CocosBody> bodies = new ArrayList<>();
    private boolean isVersion3;

    boolean isVersion3() {
        return isVersion3;
    }

    CocosVector vector(double... numbers) {
        return new CocosVector(isVersion3, numbers);
    }

    void simulate(CocosBody body) {
        if (bodies.size() < MOST_BODIES) {
            bodies.add(body);
        }
    }

    @Override
    public void start(ScriptContext context) {
        Object exported = load(context);
        var types = new LinkedHashMap<ScriptObject, String>();
        for (Object global : context.globals().fields().values()) {
            if (global instanceof ScriptClass type
                    && !type.foreignBase().isEmpty()
                    && UpdateDriver.hasOwnCode(context, type)) {
                types.putIfAbsent(type, type.name());
            }
        }
        legacyClasses.stream()
                .filter(type -> type.isComponent() && UpdateDriver.hasOwnCode(context, type))
                .forEach(type -> types.put(type, "Component" + (types.isEmpty() ? "" : types.size())));
        List<ScriptObject> all = List.copyOf(types.keySet());
        types.forEach((type, name) -> {
            if (components.size() < MOST_COMPONENTS
                    && all.stream().noneMatch(other -> type.equals(other.prototype()) && other.field("update") == null)
                    && context.construct(type) instanceof ScriptObject made
                    && made.host() instanceof CocosComponent component) {
                context.watch(name, made);
                components.add(component);
            }
        });
        for (String callback : List.of("onLoad", "onEnable", "start")) {
            components.forEach(component -> component.send(context, callback));
        }
        if (components.isEmpty()) {
            adopt(context, exported, 1);
        }
    }

    @Override
    protected void update(ScriptContext context) {
        for (CocosComponent component : components) {
            component.update(context, "update");
            component.runScheduled(context);
        }
        for (CocosComponent component : components) {
            component.update(context, "lateUpdate");
        }
        while (context.clock().nextStep()) {
            for (CocosBody body : bodies) {
                body.step(context.clock().step());
            }
        }
    }

    @Override
    public boolean drivesAnything() {
        return super.drivesAnything() || components.stream().anyMatch(CocosComponent::hasFrameCode);
    }

    /** A base from another file is taken to be a component. */
    @Override
    public ScriptObject hostFor(ScriptContext context, String base, ScriptObject instance) {
        return new CocosComponent(this, new CocosNode(this, "", 0), instance);
    }

    @Override
    public @Nullable Object module(ScriptContext context, String name) {
        isVersion3 |= name.equals("cc");
        return property(context, name.equals("cc") ? name : "");
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("cc") ? shared(name, () -> new CocosModule(this, name)) : super.property(context, name);
    }

    @Override
    protected ScriptObject event(String type, String key) {
        return new CocosEvent(this, type, key);
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        String name = unknown.name();
        boolean isValue = type.isEmpty()
                && !(unknown.owner() instanceof CocosModule)
                && !name.isEmpty()
                && !Character.isUpperCase(name.charAt(0));
        if (type.equals("Node") || (isValue && !unknown.isResult() && (name.equals("node") || name.endsWith("Node")))) {
            return CocosNode.elsewhere(this, unknown.path());
        } else if (type.equals("Node[]")) {
            return new ScriptList(List.of(CocosNode.elsewhere(this, name + 0), CocosNode.elsewhere(this, name + 1)));
        } else if (type.startsWith("RigidBody") && !type.endsWith("]")) {
            return CocosNode.elsewhere(this, unknown.path()).component(type);
        } else if (type.equals("Vec2")
                || type.equals("Vec3")
                || (isValue
                        && (name.equals("position") || name.equals("worldPosition"))
                        && !LoopFacts.of(context).isNumber(name))) {
            Vec place = NameHints.has(name, "dir axis")
                    ? vector(0.6, 0.8, 0)
                    : CocosNode.elsewhere(this, unknown.path()).position;
            return type.equals("Vec2") ? vector(place.x(), place.y()) : place;
        }
        return super.guess(context, unknown, type);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments a) {
        if (input().subscribe(name, a.text(0), a)) {
            return Nil.NIL;
        }
        return switch (name) {
            case "getPosition", "setPosition", "getWorldPosition", "setWorldPosition", "translate" -> {
                // It has turned out to be a node.
                if (receiver.host() == null) {
                    receiver.host(CocosNode.around(this, a.context().get(receiver, "position")));
                }
                yield Objects.requireNonNull(receiver.host()).call(name, a);
            }
            default -> super.callOnStandIn(receiver, name, a);
        };
    }
}
