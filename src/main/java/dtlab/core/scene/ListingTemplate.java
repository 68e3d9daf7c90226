package dtlab.core.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A scene's motion in the words of the rule language, from which each integrator writes its listing.
 *
 * @param before lines that run ahead of the motion, such as reading keys
 * @param steady lines for what moves at a constant speed, where all integrators agree
 * @param axes the accelerated axes
 */
public record ListingTemplate(
        Function<Notation, List<String>> before, Function<Notation, List<String>> steady, List<Axis> axes) {
    /** An axis, {@code x} or {@code y}, and its acceleration given the names that hold the position. */
    public record Axis(String position, BiFunction<String, String, Term> acceleration) {
        public static Axis falling(double gravity) {
            return new Axis("y", (x, y) -> Term.param("gravity", gravity));
        }

        public String velocity() {
            return "v" + position;
        }

        public Term here() {
            return acceleration.apply("x", "y");
        }
    }

    public static ListingTemplate of(Axis... axes) {
        return new ListingTemplate(notation -> List.of(), notation -> List.of(), List.of(axes));
    }

    /** The block also runs along x at a constant speed. */
    public static ListingTemplate running(double speed, Axis... axes) {
        return new ListingTemplate(
                notation -> List.of(),
                notation -> List.of("x += " + notation.distance(Term.param("speed", speed))),
                List.of(axes));
    }

    /** The whole update as one integrator would write it. */
    public List<String> listing(Integrator integrator, Notation notation) {
        var lines = new ArrayList<>(before.apply(notation));
        lines.addAll(steady.apply(notation));
        lines.addAll(integrator.listing(axes, notation));
        return lines;
    }
}
