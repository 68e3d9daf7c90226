package dtlab.core.draw.scenery;

import dtlab.core.draw.Pose;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.ThingKind;
import java.util.List;

/** The things that have no past to show. */
final class Fixtures {
    private static final double WALL_WIDTH = 16;
    private static final int SPRING_TURNS = 10;

    private static final int LABEL_LINES = 3;

    private Fixtures() {}

    static void ground(Actor actor) {
        Box stage = actor.set().box();
        Pose pose = actor.now();
        double left = pose.has(Property.X) ? actor.x(pose) : stage.x();
        double right = pose.has(Property.WIDTH) ? actor.area().right() : stage.right();
        Sprites.ground(
                actor.pen(),
                visible(actor, new Box(left, actor.y(pose), right - left, stage.bottom() + 1 - actor.y(pose))));
    }

    static void wall(Actor actor) {
        Sprites.wall(actor.pen(), visible(actor, solid(actor)));
    }

    static void ledge(Actor actor) {
        Sprites.ground(actor.pen(), visible(actor, solid(actor)));
    }

    /** A wall stands on its y, and with no height reaches the top. A ledge hangs from its y, and with none reaches the bottom. */
    static Box solid(Actor actor) {
        Pose pose = actor.now();
        StageSet set = actor.set();
        double width = Math.max(
                3, set.camera().x(pose.get(Property.X) + pose.get(Property.WIDTH, WALL_WIDTH)) - actor.x(pose));
        double height = pose.has(Property.HEIGHT) ? actor.area().height() : Double.NaN;
        if (actor.thing().kind() == ThingKind.LEDGE) {
            return new Box(
                    actor.x(pose),
                    actor.y(pose),
                    width,
                    Double.isNaN(height) ? set.box().bottom() - actor.y(pose) : height);
        }
        double top = Double.isNaN(height) ? set.air().y() : actor.y(pose) - height;
        return new Box(actor.x(pose), top, width, actor.y(pose) - top);
    }

    private static Box visible(Actor actor, Box box) {
        return box.intersection(actor.set().box().inset(-1, -1));
    }

    static void coin(Actor actor) {
        Sprites.coin(actor.pen(), actor.x(actor.now()), actor.y(actor.now()) - actor.size() / 2, actor.size() * 0.6);
    }

    static void flag(Actor actor) {
        double foot = actor.y(actor.now());
        double room = Math.max(actor.size() / 2, foot - actor.set().air().y() - 3);
        Sprites.flag(actor.pen(), actor.x(actor.now()), foot, Math.min(room, actor.size() * 1.7));
    }

    /** With a count it is typed out letter by letter, from its left end. */
    static void label(Actor actor) {
        Pose pose = actor.now();
        String words = actor.words();
        boolean typed = pose.has(Property.COUNT);
        int letters = (int) Math.max(
                0, Math.min(words.codePointCount(0, words.length()), pose.get(Property.COUNT, words.length())));
        TextStyle style = TextStyle.STRONG.sized(Math.floor(Math.max(14, Math.min(22, actor.size() / 2.6))));
        Box air = actor.set().air();
        String shown = words.substring(0, words.offsetByCodePoints(0, letters));
        List<String> lines =
                actor.pen().wrap(shown, style, (typed ? air.right() - actor.x(pose) : air.width()) - 8, LABEL_LINES);
        actor.set().labels().ifPresent(labels -> {
            double first =
                    Math.max(air.y() + style.leading() / 2, actor.y(pose) - (lines.size() - 0.3) * style.leading());
            for (int i = 0; i < lines.size(); i++) {
                labels.text(
                        lines.get(i),
                        actor.x(pose),
                        first + i * style.leading(),
                        typed ? Pen.LEFT : Pen.CENTRE,
                        style,
                        actor.palette().ink());
            }
        });
    }

    static void arrow(Actor actor) {
        double[] ends = ends(actor);
        actor.pen().arrow(ends, Math.max(3, actor.size() / 9), actor.palette().ink());
    }

    static void spring(Actor actor) {
        double[] ends = ends(actor);
        double dx = ends[2] - ends[0];
        double dy = ends[3] - ends[1];
        double side = actor.size() / 4 / Math.max(1, Math.sqrt(dx * dx + dy * dy));
        double[] points = new double[2 * (SPRING_TURNS + 1)];
        for (int i = 0; i <= SPRING_TURNS; i++) {
            double off = i == 0 || i == SPRING_TURNS ? 0 : i % 2 == 0 ? side : -side;
            points[2 * i] = ends[0] + dx * i / SPRING_TURNS - dy * off;
            points[2 * i + 1] = ends[1] + dy * i / SPRING_TURNS + dx * off;
        }
        actor.pen()
                .stroke(
                        points,
                        Math.max(2, actor.size() / 16),
                        false,
                        actor.palette().muted());
    }

    private static double[] ends(Actor actor) {
        Pose pose = actor.now();
        Camera camera = actor.set().camera();
        return new double[] {
            actor.x(pose),
            actor.y(pose),
            camera.x(pose.get(Property.TO_X)),
            camera.y(pose.get(Property.TO_Y, pose.get(Property.Y)))
        };
    }
}
