package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code Rect}, which drops the fraction of whatever is stored in it ({@code pg_IntFromObj} in pygame-ce), and {@code FRect},
 * which keeps it.
 */
final class Rect extends ScriptObject {
    private static final List<String> PARTS = List.of("x", "y", "width", "height");
    private static final double UNKNOWN_SIZE = 32;

    /** In the order of {@link #PARTS}. An axis is 0 or 1, and its size is two places on. */
    private final double[] box;

    private final boolean isWhole;

    /** The name of a rect from another file, whose place is only a guess; else empty. */
    private String unknown = "";

    Rect(boolean isWhole) {
        this(isWhole, 0, 0, 0, 0);
    }

    Rect(boolean isWhole, double x, double y, double width, double height) {
        this.isWhole = isWhole;
        box = new double[] {x, y, width, height};
    }

    /** It keeps fractions, so that no script is blamed for a type that was guessed. */
    static Rect unknown(Vec corner, String name) {
        var rect = new Rect(false, corner.x(), corner.y(), UNKNOWN_SIZE, UNKNOWN_SIZE);
        rect.unknown = name;
        return rect;
    }

    /** A rect itself, that of a sprite, or one with the numbers of a tuple. */
    static Rect of(ScriptContext context, Object value) {
        if (value instanceof ScriptList list) {
            return new Rect(false).assign(Arguments.of(context, list));
        } else if (value instanceof ScriptObject object && object.host() instanceof Rect own) {
            return own;
        }
        Object found = value instanceof Rect ? value : context.get(value, "rect");
        return found instanceof Rect rect ? rect : unknown(Vector2.of(context, value), context.text(value));
    }

    /** A tuple of two numbers, which are integers if they are whole. */
    static Object pair(ScriptContext context, double first, double second) {
        return CommonLists.listOf(context, List.of(ScriptMap.key(first), ScriptMap.key(second)));
    }

    /** Takes four numbers, a corner and a size, a tuple of either, or another rect. */
    Rect assign(Arguments given) {
        ScriptContext context = given.context();
        Arguments a = given.size() == 1 && given.get(0) instanceof ScriptList list
                ? Arguments.of(context, context.items(list).toArray())
                : given;
        double[] numbers;
        if (a.size() == 1) {
            numbers = a.get(0) instanceof ScriptList ? box : of(context, a.get(0)).box;
        } else if (a.size() == 2) {
            Vec corner = Vector2.of(context, a.get(0));
            Vec size = Vector2.of(context, a.get(1));
            numbers = new double[] {corner.x(), corner.y(), size.x(), size.y()};
        } else {
            numbers = new double[] {a.number(0), a.number(1), a.number(2), a.number(3)};
        }
        for (int i = 0; i < box.length; i++) {
            box[i] = held(context, numbers[i]);
        }
        return this;
    }

    /** Sets the attributes that are given by name, as in {@code get_rect(center=p)}. */
    Rect placed(Arguments a) {
        a.named().forEach((name, value) -> setProperty(a.context(), name, value));
        return this;
    }

    Rect copy() {
        var copy = new Rect(isWhole, box[0], box[1], box[2], box[3]);
        copy.unknown = unknown;
        return copy;
    }

    private double held(ScriptContext context, double value) {
        return isWhole ? context.truncate(value) : value;
    }

    private Object shown(ScriptContext context, double value) {
        return isWhole ? context.semantics().whole(value) : (Object) value;
    }

    /** How far the start, the middle or the end of an axis is from its start, for so many halves of its size. */
    private double offset(int axis, int halves) {
        double offset = box[axis + 2] * halves / 2;
        return isWhole ? Math.floor(offset) : offset;
    }

    private double edge(int axis, int halves) {
        return box[axis] + offset(axis, halves);
    }

    Vec centre() {
        return new Vec(edge(0, 1), edge(1, 1));
    }

    /** Where an attribute lies along an axis, in halves of the size; -1 if it has no part on that axis. */
    private static int halves(String name, int axis) {
        return switch (name) {
            case "x", "left" -> axis == 0 ? 0 : -1;
            case "centerx" -> axis == 0 ? 1 : -1;
            case "right" -> axis == 0 ? 2 : -1;
            case "y", "top" -> axis == 0 ? -1 : 0;
            case "centery" -> axis == 0 ? -1 : 1;
            case "bottom" -> axis == 0 ? -1 : 2;
            case "topleft" -> 0;
            case "center" -> 1;
            case "bottomright" -> 2;
            case "midtop" -> axis == 0 ? 1 : 0;
            case "topright" -> axis == 0 ? 2 : 0;
            case "midleft" -> axis == 0 ? 0 : 1;
            case "midright" -> axis == 0 ? 2 : 1;
            case "bottomleft" -> axis == 0 ? 0 : 2;
            case "midbottom" -> axis == 0 ? 1 : 2;
            default -> -1;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        int across = halves(name, 0);
        int down = halves(name, 1);
        if (across >= 0 && down >= 0) {
            return pair(context, edge(0, across), edge(1, down));
        } else if (across >= 0 || down >= 0) {
            return shown(context, across >= 0 ? edge(0, across) : edge(1, down));
        }
        return switch (name) {
            case "w", "width" -> shown(context, box[2]);
            case "h", "height" -> shown(context, box[3]);
            case "size" -> pair(context, box[2], box[3]);
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        boolean isKnown = false;
        for (int axis = 0; axis < 2; axis++) {
            int halves = halves(name, axis);
            boolean isSize =
                    name.equals("size") || name.equals(axis == 0 ? "w" : "h") || name.equals(PARTS.get(axis + 2));
            if (halves >= 0 || isSize) {
                boolean isPair = name.equals("size") || halves(name, 1 - axis) >= 0;
                double number =
                        held(context, isPair ? Vector2.of(context, value).get(axis) : context.number(value));
                box[isSize ? axis + 2 : axis] = isSize ? number : number - offset(axis, halves);
                isKnown = true;
            }
        }
        return isKnown;
    }

    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        return key instanceof Long index && index >= 0 && index < box.length
                ? shown(context, box[index.intValue()])
                : null;
    }

    @Override
    public boolean setElement(ScriptContext context, Object key, Object value) {
        return key instanceof Long index
                && index >= 0
                && index < box.length
                && setProperty(context, PARTS.get(index.intValue()), value);
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return Arrays.stream(box).mapToObj(number -> shown(context, number)).iterator();
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "copy" -> copy();
            case "move", "inflate", "clamp", "scale_by" -> copy().call(name + "_ip", a);
            case "move_to" -> copy().placed(a);
            case "update", Expression.Function.CONSTRUCTOR -> assign(a);
            case "move_ip", "inflate_ip", "scale_by_ip", "clamp_ip" -> {
                for (int axis = 0; axis < 2; axis++) {
                    change(name, axis, a);
                }
                yield this;
            }
            case "colliderect" -> overlaps(context, argument(a));
            case "collidepoint" -> covers(context, Vector2.of(a));
            case "contains" -> contains(argument(a));
            case "collidelist", "collidelistall" -> {
                List<Object> others = context.items(a.get(0));
                List<Long> hits = LongStream.range(0, others.size())
                        .filter(i -> overlaps(context, of(context, others.get((int) i))))
                        .boxed()
                        .toList();
                yield name.endsWith("all")
                        ? CommonLists.listOf(context, hits)
                        : hits.stream().findFirst().orElse(-1L);
            }
            default -> null;
        };
    }

    private static Rect argument(Arguments a) {
        return a.size() == 1 ? of(a.context(), a.get(0)) : new Rect(false).assign(a);
    }

    private void change(String method, int axis, Arguments a) {
        ScriptContext context = a.context();
        if (method.equals("clamp_ip")) {
            Rect room = argument(a);
            box[axis] = held(context, CommonMath.clamp(box[axis], room.box[axis], room.edge(axis, 2) - box[axis + 2]));
            return;
        }
        double given = Vector2.of(a).get(axis);
        double amount = held(context, method.equals("scale_by_ip") ? box[axis + 2] * (given - 1) : given);
        if (method.equals("move_ip")) {
            box[axis] += amount;
        } else {
            box[axis] -= isWhole ? (int) (amount / 2) : amount / 2;
            box[axis + 2] += amount;
        }
    }

    /** Where a place is a guess, a collision is a rare event. */
    boolean overlaps(ScriptContext context, Rect other) {
        if (!unknown.isEmpty() || !other.unknown.isEmpty()) {
            return Collisions.happens(context, other.unknown.isEmpty() ? unknown : other.unknown);
        }
        for (int axis = 0; axis < 2; axis++) {
            if (Math.max(box[axis], other.box[axis]) >= Math.min(edge(axis, 2), other.edge(axis, 2))) {
                return false;
            }
        }
        return true;
    }

    private boolean covers(ScriptContext context, Vec point) {
        if (context.engine() instanceof PygameModel model
                && model.events.mouse.isAt(point)
                && model.events.mouse.isOver(this)) {
            return true;
        }
        return point.x() >= box[0] && point.x() < edge(0, 2) && point.y() >= box[1] && point.y() < edge(1, 2);
    }

    private boolean contains(Rect other) {
        return other.box[0] >= box[0]
                && other.box[1] >= box[1]
                && other.edge(0, 2) <= edge(0, 2)
                && other.edge(1, 2) <= edge(1, 2);
    }

    @Override
    public List<String> parts() {
        return PARTS;
    }

    @Override
    public @Nullable Object part(String name) {
        int place = PARTS.indexOf(name);
        return place < 0 ? null : (Object) box[place];
    }
}
