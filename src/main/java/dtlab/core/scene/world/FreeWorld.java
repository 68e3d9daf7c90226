package dtlab.core.scene.world;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Nothing but the lane's rule: no force, no floor, and everything starts at 0. Its stage is a graph of one variable. */
record FreeWorld() implements World {
    static final Scene SCENE = new Scene("free", List.of(), (params, seed) -> new FreeWorld());

    @Override
    public double[] start() {
        return new double[Slot.FIRST_OWN];
    }

    @Override
    public double @Nullable [] exact(double seconds) {
        return null;
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[Slot.X])
                .and("y", s[Slot.Y])
                .and("vx", s[Slot.VX])
                .and("vy", s[Slot.VY])
                .done();
    }

    @Override
    public ListingTemplate listingTemplate() {
        return new ListingTemplate(
                notation -> List.of(),
                notation -> List.of("x += " + notation.distance("vx"), "y += " + notation.distance("vy")),
                List.of());
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(Viewpoint.TIME, Slot.WATCHED, Viewpoint.Stance.CENTRED, Viewpoint.Shape.WIDE, null);
    }
}
