package dtlab.core.experiment.script;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.List;

/**
 * Which of a script's variables make up the object that its lane draws. A name is empty where there is no such one.
 *
 * @param focus the variable that the lane is about
 * @param role what the focus is
 * @param yUp whether the engine draws {@code up} upwards
 * @param fullTurn what {@code angle} grows by in one clockwise turn
 * @param inPixels false where positions are in a world's own small units, as Unity's are
 */
public record Subject(
        String focus,
        Role role,
        String across,
        String up,
        String angle,
        String width,
        String height,
        String alpha,
        boolean yUp,
        double fullTurn,
        boolean inPixels) {
    static Subject of(LaneScript script, String watch) {
        var names = new ArrayList<>(script.shows());
        if (!watch.isEmpty()) {
            names.add(0, watch);
        }
        String engine = script.file().engine().name();
        List<String> place = vectorOf(names, Role.POSITION);
        List<String> plane = place.subList(0, Math.min(2, place.size()));
        String across = onAxis(plane, 'x').isEmpty() ? onAxis(plane, 'z') : onAxis(plane, 'x');
        List<String> scale = vectorOf(names, Role.SCALE);
        boolean isUniform = scale.size() == 1 && Role.axis(scale.get(0)) == 0;
        String angle = first(names, Role.ANGLE);
        boolean inSpace = engine.equals("unity")
                || (engine.equals("godot") && !onAxis(place, 'z').isEmpty());
        return new Subject(
                names.isEmpty() ? "" : names.get(0),
                names.isEmpty() ? Role.NUMBER : Role.of(names.get(0)),
                across,
                plane.stream().filter(name -> !name.equals(across)).findFirst().orElse(""),
                angle,
                isUniform ? scale.get(0) : onAxis(scale, 'x'),
                isUniform ? scale.get(0) : onAxis(scale, 'y'),
                first(names, Role.ALPHA),
                inSpace || engine.equals("cocos"),
                (isInDegrees(engine, angle, script.source()) ? 360 : 2 * Math.PI)
                        * (isClockwise(engine, angle, inSpace) ? 1 : -1),
                !inSpace);
    }

    private static String first(List<String> names, Role role) {
        return names.stream().filter(name -> Role.of(name) == role).findFirst().orElse("");
    }

    /** All numbers of the first vector that has a role, in the order given. */
    private static List<String> vectorOf(List<String> names, Role role) {
        String vector = Role.vector(first(names, role));
        return names.stream()
                .filter(name -> Role.of(name) == role && Role.vector(name).equals(vector))
                .distinct()
                .toList();
    }

    private static String onAxis(List<String> names, char axis) {
        return names.stream()
                .filter(name -> Role.axis(name) == axis)
                .findFirst()
                .orElse("");
    }

    /** Where the engine does not settle it, a script that works in degrees has to convert them somewhere. */
    private static boolean isInDegrees(String engine, String angle, String source) {
        return switch (engine) {
            case "unity", "cocos", "pygame" -> true;
            case "godot" -> NameHints.has(angle, "deg");
            case "phaser" -> !NameHints.has(angle, "rotation");
            default ->
                SourceLanguage.count(source, "/ 180", "/180", "% 360", "%360", "DEGREES", "adians(", "math.rad(") > 0;
        };
    }

    /** With y down, a growing angle turns clockwise; pygame's rotate and Cocos 2's rotation go against their axes. */
    private static boolean isClockwise(String engine, String angle, boolean inSpace) {
        return engine.equals("cocos") ? angle.endsWith("rotation") : !inSpace && !engine.equals("pygame");
    }
}
