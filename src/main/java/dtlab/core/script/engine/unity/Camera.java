package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A camera, which maps the screen to the world as one that looks along z does. */
final class Camera extends Component {
    static final long WIDTH = 1920;
    static final long HEIGHT = 1080;

    Camera(GameObject owner) {
        super(owner);
        with("fieldOfView", 60.0).with("orthographicSize", 5.0);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "aspect" -> (double) WIDTH / HEIGHT;
            case "pixelWidth" -> WIDTH;
            case "pixelHeight" -> HEIGHT;
            case "nearClipPlane" -> 0.3;
            case "farClipPlane" -> 1000.0;
            default -> super.property(context, name);
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "ScreenToWorldPoint" -> toWorld(context, toViewport(UnityVector.of(context, a.get(0))));
            case "ViewportToWorldPoint" -> toWorld(context, UnityVector.of(context, a.get(0)));
            case "ScreenToViewportPoint" -> toViewport(UnityVector.of(context, a.get(0)));
            case "WorldToViewportPoint", "WorldToScreenPoint" -> {
                Vec seen = UnityVector.of(context, a.get(0)).plus(owner.transform.position, -1);
                double height = viewHeight(context);
                Vec share =
                        new UnityVector(0.5 + seen.x() / height * HEIGHT / WIDTH, 0.5 + seen.y() / height, seen.z());
                yield name.equals("WorldToScreenPoint")
                        ? new UnityVector(share.x() * WIDTH, share.y() * HEIGHT, share.z())
                        : share;
            }
            default -> super.call(name, a);
        };
    }

    private double viewHeight(ScriptContext context) {
        return 2 * context.number(context.get(this, "orthographicSize"));
    }

    private static Vec toViewport(Vec pixel) {
        return new UnityVector(pixel.x() / WIDTH, pixel.y() / HEIGHT, pixel.z());
    }

    private Vec toWorld(ScriptContext context, Vec share) {
        double height = viewHeight(context);
        return owner.transform.position.plus(
                new UnityVector((share.x() - 0.5) * height * WIDTH / HEIGHT, (share.y() - 0.5) * height, share.z()), 1);
    }
}
