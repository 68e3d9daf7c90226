package dtlab.core.experiment.listing;

/** A {@code Node2D}'s script in GDScript 4. Godot's y points down. */
final class GodotWriter extends IndentedWriter {
    /** Godot drops the time beyond 8 ticks in a frame. One tick may be left over from the frame before. */
    private static final int MOST_TICKS = 7;

    GodotWriter() {
        super("godot", "gdscript", "\t");
    }

    @Override
    String file(UpdatePlan plan) {
        return file(
                fields(plan.settings, "@export var NAME := VALUE", ".0", IndentedWriter::snakeCase)
                        + fields(plan.state, "var NAME := VALUE", ".0", IndentedWriter::snakeCase),
                plan.usesTick() && plan.tick != engine().tickSeconds()
                        ? "\tEngine.physics_ticks_per_second = " + Math.round(1 / plan.tick) + "\n"
                        : "",
                (plan.usesTick() ? "_physics_process(" : "_process(")
                        + (plan.names(false).contains("dt") ? "delta" : "_delta") + ": float)",
                body(plan, 1) + "\tposition = Vector2(x, -y)\n");
    }

    /** As {@link UnityWriter#file(String, String, String, String)}. The callback has its parameter. */
    static String file(String fields, String start, String callback, String body) {
        return "extends Node2D\n\n"
                + paragraph(fields)
                + (start.isEmpty() ? "" : "func _ready() -> void:\n" + start + "\n")
                + "func " + callback + " -> void:\n" + body;
    }

    @Override
    boolean passesOn(double frame, double clamp) {
        return Math.min(frame, clamp) <= MOST_TICKS * engine().tickSeconds();
    }

    @Override
    boolean canTick(double size, double frame) {
        return 1 / Math.rint(1 / size) == size && frame <= MOST_TICKS * size;
    }

    @Override
    String tickOption() {
        return "physics_ticks_per_second";
    }

    @Override
    String variable(String name, UpdatePlan plan) {
        return name.equals("dt") ? "delta" : super.variable(name, plan);
    }

    @Override
    String function(String name) {
        return name;
    }

    @Override
    String declaration() {
        return "var ";
    }
}
