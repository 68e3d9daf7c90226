package dtlab.core.scene;

import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene with its params filled in. It holds no state of its own: all that changes is in an array laid out by {@link
 * Slot}, so any moment can be copied, hashed and replayed.
 */
public interface World {
    /** The state at time 0, in a new array. */
    double[] start();

    /** The keys that the scene is played with; none if it is no game. */
    default List<String> keys() {
        return List.of();
    }

    /** The names of the first slots, by which code reads and writes them. */
    default List<String> slotNames() {
        return Slot.BLOCK;
    }

    /** Numbers derived from the params, which the listing uses by name. */
    default Map<String, Double> constants() {
        return Map.of();
    }

    /** Params that the ghost's run takes whatever the experiment sets, so that a planted bug stays out of it. */
    default Map<String, Double> referenceParams() {
        return Map.of();
    }

    /** Turns keys into motion, ahead of the integrator. The listing's first lines say the same. */
    default void control(double[] s, TimeStep step) {}

    /** Horizontal acceleration of the block if it were at (x, y). */
    default double ax(double x, double y) {
        return 0;
    }

    default double ay(double x, double y) {
        return 0;
    }

    /** Applies the floor, the wall and all else that follows a step. */
    default void afterStep(double[] s, TimeStep step) {}

    /** The exact x, y, vx and vy at a game time, or null where no closed form exists. */
    double @Nullable [] exact(double seconds);

    /** The results by name, in the order they are printed. */
    Map<String, Double> metrics(double[] s, double gameTime);

    /** The one or two numbers that a lane shows large, each beside what the ghost says it should be. */
    default List<Reading> readings(double[] s, double[] ghost) {
        return List.of(Reading.pixels("x", s[Slot.X], ghost[Slot.X]));
    }

    /** Energy per unit mass. */
    default double energy(double[] s) {
        return (s[Slot.VX] * s[Slot.VX] + s[Slot.VY] * s[Slot.VY]) / 2;
    }

    /** The motion as code, for the lane's listing. */
    ListingTemplate listingTemplate();

    /** What {@link #afterStep} does to the block, as a rule that reads the params by name. A game does not give it. */
    default String contactRule() {
        return "";
    }

    /** Whether a line of the listing is lit even where all lanes share it, as the lines of a planted bug are. */
    default boolean highlights(String line) {
        return false;
    }

    /** The game time in which the scene has shown all that it has, or NaN if it goes on for ever. */
    default double naturalSeconds() {
        return Double.NaN;
    }

    /** Words for having done what the scene asks, such as stopping at the wall; empty until then. */
    default Text success(double[] s) {
        return Text.EMPTY;
    }

    /** What there is to see besides the block. */
    default List<Prop> props(double[] s) {
        return List.of();
    }

    default Viewpoint viewpoint() {
        return Viewpoint.SIDE;
    }

    /** The block's width where it decides a result, so that it is drawn to scale; else infinite. */
    default double blockWidth() {
        return Double.POSITIVE_INFINITY;
    }
}
