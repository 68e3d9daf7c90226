package dtlab.core.check.families;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A template of a rule. In its family's file it starts with {@code sound NAME} or {@code broken NAME}, under a comment
 * that proves the label for a run of 2 s at 30 to 240 FPS and a tolerance of 5%. Its lines follow, indented:
 *
 * <pre>
 * pick W 1..5u   draws a number, to be used as {W}
 * start CODE     runs once
 * {1..5}         a random number; {1..5i} is whole, and {1..5u} is in the rule's random unit
 * {O}, {O+W}     the random origin, and a sum
 * $o             the outcome that a player sees; it starts at the origin unless a start line sets it
 * $v $c $k $f    a speed, a clock, another number and a flag
 * [CODE]         may be moved to a temporary on a line of its own
 * ~CODE          two such lines in a row may change places
 * !CODE          the planted bug; where there are several, blaming any one is right
 * </pre>
 */
record Shape(Family family, String name, boolean sound, List<String> lines) {
    static final List<Shape> ALL = Arrays.stream(Family.values())
            .flatMap(family -> read(family).stream())
            .toList();

    private static List<Shape> read(Family family) {
        var shapes = new ArrayList<Shape>();
        for (String line : text(family).lines().toList()) {
            if (line.startsWith("  ")) {
                shapes.get(shapes.size() - 1).lines().add(line.substring(2));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String name = family.title() + "/" + line.substring(line.indexOf(' ') + 1);
                shapes.add(new Shape(family, name, line.startsWith("sound "), new ArrayList<>()));
            }
        }
        return shapes;
    }

    private static String text(Family family) {
        try (InputStream in = Shape.class.getResourceAsStream(family.title() + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
