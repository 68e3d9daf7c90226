package dtlab.core.script.play;

import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.vm.Interpreter;

/** The x (axis 0) or the height (axis 1) of the node that a script is attached to. */
public record NodePosition(Interpreter run, ScriptEngine engine, ScriptObject component, int axis)
        implements ScriptNumber {
    /** Godot's y points down. */
    public static boolean pointsDown(ScriptEngine engine) {
        return engine.name().equals("godot");
    }

    private Object node() {
        return switch (engine.name()) {
            case "unity" -> run.get(component, "transform");
            case "cocos" -> run.get(component, "node");
            default -> component;
        };
    }

    private String name() {
        return axis == 0 ? "x" : "y";
    }

    private double upwards(double value) {
        return axis == 1 && pointsDown(engine) ? 0 - value : value;
    }

    @Override
    public double get() {
        return upwards(run.number(run.get(run.get(node(), "position"), name())));
    }

    @Override
    public void set(double value) {
        Object position = run.get(node(), "position");
        run.set(position, name(), upwards(value));
        run.set(node(), "position", position);
    }
}
