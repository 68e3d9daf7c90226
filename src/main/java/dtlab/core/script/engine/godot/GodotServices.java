package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** The singletons {@code Engine}, {@code OS}, {@code Time} and {@code ProjectSettings}, whose members' names do not clash. */
final class GodotServices extends ScriptObject {
    private final GodotModel model;
    private long ticks;
    /** The script's name for the count of frames, once it has read it. */
    private String frameCounter = "";

    GodotServices(GodotModel model) {
        this.model = model;
    }

    void countTick() {
        ticks++;
    }

    void showFrameCount(ScriptContext context) {
        if (!frameCounter.isEmpty()) {
            model.with(frameCounter, context.clock().frames());
        }
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        GameClock clock = context.clock();
        return switch (name) {
            case "ticks_msec", "system_time_msecs" -> (long) (clock.realTime() * 1e3 + 1e-6);
            case "ticks_usec" -> (long) (clock.realTime() * 1e6 + 1e-3);
            case "unix_time", "system_time_secs" -> (long) (clock.realTime() + 1e-9);
            case "unix_time_from_system" -> clock.realTime();
            case "frames_drawn", "process_frames", "idle_frames" -> {
                context.note(Hazard.FRAME_COUNT);
                frameCounter = frameCounter.isEmpty() ? "Engine.get_" + name + "()" : frameCounter;
                showFrameCount(context);
                yield clock.frames();
            }
            case "physics_frames" -> ticks;
            case "frames_per_second" -> Math.floor(1 / clock.realDt() + 0.5);
            case "physics_ticks_per_second", "iterations_per_second" -> Math.round(1 / clock.step());
            case "time_scale" -> clock.scale();
            case "editor_hint", "debug_build" -> false;
            case "in_physics_frame" -> clock.inStep();
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "time_scale" -> context.clock().scale(context.number(value));
            case "max_fps", "target_fps" -> context.clock().frameCap(context.number(value));
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        String member = name.substring(name.indexOf('_') + 1);
        if (name.equals("get_setting") || name.equals("get")) {
            return setting(a.text(0));
        } else if (name.startsWith("set_")) {
            return setProperty(a.context(), member, a.get(0)) ? Nil.NIL : null;
        }
        return property(a.context(), member);
    }

    private static @Nullable Object setting(String path) {
        return switch (path) {
            case "physics/2d/default_gravity" -> gravity(false).length();
            case "physics/3d/default_gravity" -> gravity(true).length();
            case "physics/2d/default_gravity_vector" -> gravity(false).withLength(1);
            case "physics/3d/default_gravity_vector" -> gravity(true).withLength(1);
            default ->
                path.endsWith("width") ? (Object) window().x() : path.endsWith("height") ? (Object) window().y() : null;
        };
    }

    /** A new project's. */
    static Vec gravity(boolean isSpatial) {
        return isSpatial ? new GdVector(0, -9.8, 0) : new GdVector(0, 980);
    }

    /** The size of a new project's window. */
    static Vec window() {
        return new GdVector(1152, 648);
    }
}
