package dtlab.core.script.engine.phaser;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;

/** Methods such as {@code setX} and {@code setVelocity}, which only set properties. They serve stand-ins too. */
final class Setters {
    private Setters() {}

    /** Says whether there is such a method. */
    static boolean apply(ScriptObject target, String name, Arguments a) {
        if (!name.startsWith("set")) {
            return false;
        }
        ScriptContext context = a.context();
        switch (name) {
            case "setX", "setY", "setAngle", "setRotation", "setAlpha", "setZoom" ->
                context.set(target, property(name), a.number(0));
            case "setActive", "setVisible" -> context.set(target, property(name), a.isTruthy(0));
            case "setPosition" -> pair(target, "x", "y", a);
            case "setScale" -> pair(target, "scaleX", "scaleY", a);
            case "setScroll" -> pair(target, "scrollX", "scrollY", a);
            case "setTilePosition" -> pair(target, "tilePositionX", "tilePositionY", a);
            case "setAngularVelocity", "setAngularAcceleration", "setMaxSpeed" ->
                context.set(body(context, target), property(name), a.number(0));
            case "setAllowGravity" -> context.set(body(context, target), property(name), a.isTruthy(0));
            case "setDamping" -> context.set(body(context, target), "useDamping", a.isTruthy(0));
            default -> {
                return vector(target, name, a);
            }
        }
        return true;
    }

    /** {@code setVelocity}, {@code setVelocityX} and their like. */
    private static boolean vector(ScriptObject target, String name, Arguments a) {
        char last = name.charAt(name.length() - 1);
        String whole = last == 'X' || last == 'Y' ? name.substring(0, name.length() - 1) : name;
        switch (whole) {
            case "setVelocity", "setAcceleration", "setDrag", "setGravity", "setMaxVelocity" -> {
                Object vector = a.context().get(body(a.context(), target), property(whole));
                if (whole.equals(name)) {
                    pair(vector, "x", "y", a);
                } else {
                    a.context().set(vector, last == 'X' ? "x" : "y", a.number(0));
                }
                return true;
            }
            default -> {
                return false;
            }
        }
    }

    static Object body(ScriptContext context, Object target) {
        boolean isBody = target instanceof ArcadeBody
                || (target instanceof StandIn unknown && unknown.name().equals("body"));
        return isBody ? target : context.get(target, "body");
    }

    private static String property(String setter) {
        return Character.toLowerCase(setter.charAt(3)) + setter.substring(4);
    }

    /** The second number is the first unless it is given. */
    private static void pair(Object target, String first, String second, Arguments a) {
        a.context().set(target, first, a.number(0));
        a.context().set(target, second, a.number(1, a.number(0)));
    }
}
