package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code pygame}, one of its modules, or one of its classes. Sound, fonts and drawing do nothing. */
final class PygameModule extends ScriptObject {
    private static final Set<String> MEMBERS = Set.of(
            ("display time event key mouse sprite math rect surface image transform draw font mixer music Rect FRect"
                            + " Vector2 Vector3 Surface Clock Sprite Font SysFont Sound")
                    .split(" ", -1));

    private final String module;
    private final PygameModel model;

    PygameModule(String module, PygameModel model) {
        this.module = module;
        this.model = model;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return MEMBERS.contains(name) || Group.isType(name) ? model.submodule(name) : Events.constant(name);
    }

    @Override
    public @Nullable Object invoke(Arguments a) {
        return switch (module) {
            case "Rect", "FRect" -> new Rect(module.equals("Rect")).assign(a);
            case "Vector2" -> Vector2.of(a);
            case "Vector3" ->
                a.size() == 3
                        ? new Vector2(a.number(0), a.number(1), a.number(2))
                        : new Vector2(0, 0, 0).from(a.context(), a.get(0));
            case "Surface" -> Surface.of(a.context(), a.get(0));
            case "Clock" -> new Clock(model.loop, a.context());
            case "Sprite" -> Sprite.plain(a);
            case "Font", "SysFont", "Sound" -> this;
            default -> Group.isType(module) ? new Group(module.equals("GroupSingle")).addAll(a) : null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (module) {
            case "draw" -> drawn(name, a);
            case "display" -> display(name, a);
            case "time" -> time(name, a);
            case "event" -> model.events.call(name, a, model.loop);
            case "key" -> model.events.key(name, a);
            case "mouse" -> model.events.mouse.call(name, a);
            case "sprite" -> Collisions.call(name, a);
            case "math" -> CommonMath.function(name, a);
            case "image" ->
                NameHints.has(a.text(0), "background bg. sky floor ground")
                        ? model.screen.call("copy", a)
                        : new Surface();
            case "transform" -> Surface.transformed(name, a);
            case "Font", "SysFont" ->
                name.equals("render") ? new Surface() : new Surface().call(name.equals("size") ? "get_size" : name, a);
            case "music", "Sound" -> Nil.NIL;
            case "pygame", "font", "mixer" -> name.endsWith("init") || name.equals("quit") ? Nil.NIL : null;
            default -> unbound(name, a);
        };
    }

    /** A method that is called through its class, as in {@code Sprite.__init__(self)}. */
    private static @Nullable Object unbound(String name, Arguments a) {
        if (!(a.get(0) instanceof ScriptObject self)) {
            return null;
        }
        return Objects.requireNonNullElse(self.host(), self).call(name, a.from(1));
    }

    /** Games test the rect that a shape gives back for collisions. */
    private static Object drawn(String shape, Arguments a) {
        if (shape.equals("circle")) {
            Vec centre = Vector2.of(a.context(), a.get(2));
            double radius = a.number(3);
            return new Rect(false, centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
        }
        return shape.equals("rect") ? Rect.of(a.context(), a.get(2)).copy() : Nil.NIL;
    }

    private @Nullable Object display(String name, Arguments a) {
        return switch (name) {
            case "flip", "update" -> model.loop.at(ProgramLoop.Stop.FLIP, () -> Nil.NIL);
            case "set_mode" -> model.screen.resize(a.context(), a.named().getOrDefault("size", a.get(0)));
            case "get_surface" -> model.screen;
            case "get_window_size" -> model.screen.call("get_size", a);
            case "set_caption", "set_icon" -> Nil.NIL;
            default -> null;
        };
    }

    private @Nullable Object time(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "get_ticks" -> model.loop.at(ProgramLoop.Stop.CLOCK_READ, () -> Clock.millis(context));
            case "delay", "wait" -> SystemModule.sleep(context, model.loop, a.number(0) / 1000, a.get(0));
            case "set_timer" -> model.events.setTimer(a);
            default -> null;
        };
    }

    @Override
    public List<String> parts() {
        return List.of();
    }
}
