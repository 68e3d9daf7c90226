package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture without pixels: it has a size and an alpha. */
final class Surface extends ScriptObject {
    /** The width and height of a picture from a file, or of a text. */
    private static final double USUAL_SIZE = 32;

    private static final double OPAQUE = 255;

    private double width;
    private double height;
    private double alpha = OPAQUE;

    Surface() {
        this(USUAL_SIZE, USUAL_SIZE);
    }

    Surface(double width, double height) {
        this.width = width;
        this.height = height;
    }

    static Surface of(ScriptContext context, Object size) {
        return new Surface().resize(context, size);
    }

    /** A size of 0 changes nothing, as it asks for the whole screen. */
    Surface resize(ScriptContext context, Object size) {
        Vec given = Vector2.of(context, size);
        if (given.x() > 0 && given.y() > 0) {
            width = Math.floor(given.x());
            height = Math.floor(given.y());
        }
        return this;
    }

    /** The functions of {@code pygame.transform}. A turned picture keeps its size. */
    static Surface transformed(String name, Arguments a) {
        Surface from = a.get(0) instanceof Surface given ? given : new Surface();
        double factor = switch (name) {
            case "scale2x" -> 2;
            case "scale_by", "smoothscale_by" ->
                Vector2.of(a.context(), a.get(1)).x();
            case "rotozoom" -> a.number(2, 1);
            default -> 1;
        };
        var made = new Surface(Math.floor(from.width * factor), Math.floor(from.height * factor));
        return name.endsWith("scale") ? made.resize(a.context(), a.get(1)) : made;
    }

    Rect rect(boolean isWhole) {
        return new Rect(isWhole, 0, 0, width, height);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("width") || name.equals("height") || name.equals("size")
                ? rect(true).property(context, name)
                : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "blit", "blits", "fblits", "fill", "set_colorkey", "set_at", "set_clip" -> Nil.NIL;
            case "get_rect", "get_frect", "get_bounding_rect" ->
                rect(!name.equals("get_frect")).placed(a);
            case "get_width", "get_height", "get_size" -> property(context, name.substring("get_".length()));
            case "convert", "convert_alpha" -> this;
            case "copy" -> new Surface(width, height);
            case "subsurface" -> of(context, context.get(new Rect(false).assign(a), "size"));
            case "get_alpha" -> context.semantics().whole(alpha);
            case "set_alpha" -> {
                alpha = CommonMath.clamp(context.truncate(a.number(0, OPAQUE)), 0, OPAQUE);
                yield Nil.NIL;
            }
            default -> null;
        };
    }

    @Override
    public List<String> parts() {
        return alpha == OPAQUE ? List.of() : List.of("alpha");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("alpha") ? (Object) alpha : null;
    }
}
