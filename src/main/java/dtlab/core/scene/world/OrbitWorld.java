package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Term;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Map;

/** A circular orbit under an inverse-square pull: a = -GM r / |r|^3, with GM = w^2 radius^3. */
final class OrbitWorld extends Oscillator {
    static final Scene SCENE = new Scene("orbit", PARAMS, (params, seed) -> new OrbitWorld(params));

    private final double gm;

    private OrbitWorld(Map<String, Double> params) {
        super(params);
        gm = omega * omega * radius * radius * radius;
    }

    private double pull(double x, double y) {
        double squared = x * x + y * y;
        return -gm / (squared * Math.sqrt(squared));
    }

    @Override
    public double ax(double x, double y) {
        return pull(x, y) * x;
    }

    @Override
    public double ay(double x, double y) {
        return pull(x, y) * y;
    }

    @Override
    public double[] exact(double seconds) {
        double cos = StrictMath.cos(omega * seconds);
        double sin = StrictMath.sin(omega * seconds);
        return new double[] {radius * cos, radius * sin, 0 - radius * omega * sin, radius * omega * cos};
    }

    @Override
    public double energy(double[] s) {
        return super.energy(s) - gm / Math.sqrt(s[X] * s[X] + s[Y] * s[Y]);
    }

    @Override
    public Map<String, Double> constants() {
        return Map.of("gm", gm);
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.of(
                new ListingTemplate.Axis("x", (x, y) -> Term.of("-gm*" + x + cube(x, y))),
                new ListingTemplate.Axis("y", (x, y) -> Term.of("-gm*" + y + cube(x, y))));
    }

    private static String cube(String x, String y) {
        return "/pow(" + x + "*" + x + "+" + y + "*" + y + ",1.5)";
    }

    @Override
    public List<Prop> props(double[] s) {
        return List.of(Prop.Outline.ring(0, 0, radius / 14, 12));
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(X, Y, Viewpoint.Stance.CENTRED, Viewpoint.Shape.SQUARE, null);
    }
}
