package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.X;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Term;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/** A mass on a spring: a = -w^2 x, so x = radius * cos(w t). Explicit Euler multiplies its energy by 1 + (w dt)^2 in each step. */
final class SpringWorld extends Oscillator {
    static final Scene SCENE = new Scene("spring", PARAMS, (params, seed) -> new SpringWorld(params));

    private SpringWorld(Map<String, Double> params) {
        super(params);
    }

    @Override
    public double ax(double x, double y) {
        return -(omega * omega) * x;
    }

    @Override
    public double[] exact(double seconds) {
        return new double[] {
            radius * StrictMath.cos(omega * seconds), 0, 0 - radius * omega * StrictMath.sin(omega * seconds), 0
        };
    }

    @Override
    public double energy(double[] s) {
        return super.energy(s) + omega * omega * s[X] * s[X] / 2;
    }

    @Override
    public Map<String, Double> constants() {
        return Map.of("stiffness", omega * omega);
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.of(new ListingTemplate.Axis("x", (x, y) -> Term.of("-stiffness * " + x)));
    }

    @Override
    public List<Prop> props(double[] s) {
        return List.of(
                new Prop.Level(radius, Text.of(Numbers.brief(radius) + " px")),
                new Prop.Level(-radius, Text.of(Numbers.brief(-radius))),
                new Prop.Coil());
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(Viewpoint.TIME, X, Viewpoint.Stance.CENTRED, Viewpoint.Shape.WIDE, null);
    }
}
