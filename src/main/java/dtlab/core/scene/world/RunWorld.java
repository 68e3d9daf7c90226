package dtlab.core.scene.world;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import java.util.List;
import java.util.Map;

/** The block moves right at a constant speed: x = speed * t. Every integrator is exact here. */
record RunWorld(double speed) implements World {
    static final Scene SCENE =
            new Scene("run", List.of(Param.SPEED), (params, seed) -> new RunWorld(Param.SPEED.in(params)));

    @Override
    public double[] start() {
        return exact(0);
    }

    @Override
    public double[] exact(double seconds) {
        return new double[] {speed * seconds, 0, speed, 0};
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[Slot.X]).done();
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.running(speed);
    }
}
