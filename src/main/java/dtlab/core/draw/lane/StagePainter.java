package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.surface.Ticks;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Paints where things happen: scenery, ruler, and for each lane on the stage its trail, its ghost and its block. */
final class StagePainter {
    private static final double RULER = 19;
    private static final double FLAT_HEIGHT = 170;

    private static final int GHOST_PATH_POINTS = 120;

    private final Pen pen;
    private final Palette palette;
    private final PreparedRun prepared;
    private final Viewpoint view;
    private final Box whole;
    private final boolean gauged;
    private final boolean captioned;
    private final Box stage;
    private final boolean ruled;
    private final boolean flat;
    private final double size;
    private final Camera camera;
    private final LabelPlacer labels;

    StagePainter(Pen pen, PreparedRun prepared, Box box) {
        this.pen = pen;
        this.prepared = prepared;
        palette = pen.palette();
        view = prepared.tracks().get(0).view();
        ruled = box.height() >= 56;
        whole = box;
        gauged = box.height() >= 64
                && prepared.tracks().stream()
                        .anyMatch(track -> track.lane().timing().owes());
        captioned = box.height() >= 100
                && !prepared.tracks().get(0).lane().ghostCaveat().isEmpty();
        flat = prepared.framing().height() < 1e-9 && view.across() != Viewpoint.TIME;
        // A flat scene has no use for height, so in a tall box it stands in the middle.
        double spare = flat ? Math.max(0, box.height() - FLAT_HEIGHT) / 2 : 0;
        stage = box.inset(0, gauged || captioned ? GaugePainter.HEIGHT + 1 : 0, 0, (ruled ? RULER : 1) + spare);
        double toScale = Math.max(
                16,
                prepared.tracks().get(0).lane().world().blockWidth()
                        * stage.width()
                        / prepared.framing().width());
        size = Math.max(
                10,
                flat
                        ? Math.min(Math.min(Math.min(64, toScale), stage.width() / 12), stage.height() * 0.48)
                        : Math.min(
                                view.sameScale() || view.up() == Slot.WATCHED ? 16 : 30,
                                11 + Math.min(stage.height(), stage.width()) / 15));
        labels = new LabelPlacer(pen, box);
        boolean centred = view.stance() == Viewpoint.Stance.CENTRED;
        double left = Math.max(view.stance() == Viewpoint.Stance.LEADING ? size + 2 : size / 2 + 4, gutter());
        Box area = stage.inset(left, centred ? size / 2 + 2 : size + 1, size / 2 + 4, centred ? size / 2 + 2 : 0);
        camera = Camera.of(area, prepared.framing(), view.sameScale());
    }

    /** The heights to rule off on a stage that is a graph of some variable, and so has no scenery to give it a scale. */
    private DoubleStream levels() {
        Extent seen = prepared.framing();
        return view.up() == Slot.WATCHED
                ? Arrays.stream(Ticks.between(seen.bottom(), seen.top(), Math.max(2, stage.height() / 40)))
                : DoubleStream.empty();
    }

    /** Room on the left for the labels of levels. */
    private double gutter() {
        double widest = levels().map(level -> pen.width(Numbers.significant(level, 3), TextStyle.SMALL) + 8)
                .max()
                .orElse(0);
        for (LaneTrack track : prepared.tracks()) {
            for (Prop prop : track.lane().world().props(track.lane().world().start())) {
                if (prop instanceof Prop.Level level) {
                    widest = Math.max(widest, pen.width(pen.say(level.label()), TextStyle.SMALL) + 8);
                }
            }
        }
        return Math.min(widest, stage.width() / 3);
    }

    /** The start alone. The ruler has no numbers, since its length would tell how far the run goes. */
    void paintBlank(List<LaneMoment> starts) {
        LaneMoment start = starts.get(0);
        pen.surface().clip(whole);
        for (Prop prop : start.lane().world().props(start.lane().state(start.frame()))) {
            if (!(prop instanceof Prop.Shortfall)) {
                PropPainter.paint(pen, prop, start, camera, stage, labels);
            }
        }
        pen.horizontalLine(stage.x(), stage.right(), stage.bottom(), 1.5, palette.solid());
        starts.forEach(this::block);
        pen.surface().unclip();
    }

    void paint(List<LaneMoment> moments) {
        boolean alone = moments.size() == 1;
        LaneMoment first = moments.get(0);
        pen.surface().clip(whole);
        for (Prop prop : first.lane().world().props(first.lane().state(first.frame()))) {
            if (alone || !(prop instanceof Prop.Shortfall)) {
                PropPainter.paint(pen, prop, first, camera, stage, labels);
            }
        }
        ruler();
        var trails = new TrailPainter(pen, camera, stage, size, flat);
        pen.surface().unclip();
        pen.surface().clip(stage.inset(0, 0, 0, -3));
        moments.forEach(moment -> trails.paint(moment, moments.indexOf(moment), moments.size()));
        pen.surface().unclip();
        pen.surface().clip(whole);
        moments.forEach(this::ghost);
        if (alone && gauged && first.lane().timing().owes()) {
            labels.claim(
                            Math.min(GaugePainter.WIDTH, stage.width()),
                            GaugePainter.HEIGHT,
                            stage.right(),
                            whole.y(),
                            Pen.RIGHT)
                    .ifPresent(box -> GaugePainter.paint(pen, first, box));
        }
        moments.forEach(this::block);
        var alarms = new LinkedHashSet<String>();
        for (LaneMoment moment : moments) {
            for (Text alarm : moment.alarms()) {
                boolean shared =
                        moments.stream().allMatch(other -> other.alarms().contains(alarm));
                alarms.add(
                        shared
                                ? pen.say(alarm)
                                : pen.say(
                                        "draw.describe.lane",
                                        moment.lane().lane().title(),
                                        alarm));
            }
        }
        alarms.forEach(words -> labels.chip(words, stage.x() + gutter(), whole.y(), Pen.LEFT, palette.bad()));
        moments.forEach(moment -> moment.track().parting().ifPresent(parting -> parting(moment, parting, alone)));
        if (captioned) {
            labels.text(
                    pen.fit(pen.say(first.lane().ghostCaveat()), TextStyle.SMALL, stage.width() - 8),
                    stage.right(),
                    whole.y(),
                    Pen.RIGHT,
                    TextStyle.SMALL,
                    palette.muted());
        }
        pen.surface().unclip();
    }

    /** Marks the first point at which a replay left the one it is compared with. */
    private void parting(LaneMoment moment, ReplayDivergence parting, boolean alone) {
        Text other = parting.from().lane().title();
        if (parting.diverged() && moment.frame() >= parting.frame()) {
            double x = camera.x(moment.track().across(parting.frame()));
            double y = camera.y(moment.track().up(parting.frame()));
            pen.outline(LaneMarker.circle(x, y, 11), 3, palette.bad());
            // On a low stage a second label would cover the block.
            if (alone && (moment.alarms().isEmpty() || stage.height() > 90)) {
                String when = Numbers.fixed(moment.lane().gameTime(parting.frame()), 2);
                labels.chip(pen.say("draw.parted", when, other), stage.x(), whole.y(), Pen.LEFT, palette.bad());
            }
        } else if (alone) {
            labels.chip(pen.say("draw.together", other), stage.x(), whole.y(), Pen.LEFT, palette.good());
        }
    }

    private void ruler() {
        levels().forEach(level -> {
            pen.horizontalLine(camera.area().x(), camera.area().right(), camera.y(level), 1, palette.grid());
            labels.text(
                    Numbers.significant(level, 3),
                    camera.area().x() - 2,
                    camera.y(level),
                    Pen.RIGHT,
                    TextStyle.SMALL,
                    palette.muted());
        });
        pen.horizontalLine(stage.x(), stage.right(), stage.bottom(), 1.5, palette.solid());
        double[] ticks = Ticks.between(
                camera.seen().left(), camera.seen().right(), camera.area().width() / 62);
        for (int i = ticks.length - 1; i >= 0; i--) {
            double x = camera.x(ticks[i]);
            pen.verticalLine(x, stage.bottom(), stage.bottom() + 4, 1, palette.solid());
            if (ruled) {
                String unit = i < ticks.length - 1 ? "" : view.across() == Viewpoint.TIME ? " s" : " px";
                labels.text(
                        Numbers.brief(ticks[i]) + unit,
                        x,
                        stage.bottom() + 12,
                        Pen.CENTRE,
                        TextStyle.SMALL,
                        palette.muted());
            }
        }
    }

    private void ghost(LaneMoment moment) {
        if (view.up() == Slot.WATCHED) {
            double[] path = IntStream.rangeClosed(0, GHOST_PATH_POINTS)
                    .mapToObj(i -> moment.track().ghostAt(moment.ghostTime() * i / GHOST_PATH_POINTS))
                    .flatMapToDouble(point -> DoubleStream.of(camera.x(point[0]), camera.y(point[1])))
                    .toArray();
            pen.stroke(path, 1.25, true, palette.ink());
        }
        double[] at = moment.track().ghostAt(moment.ghostTime());
        pen.outline(
                LaneMarker.points(moment.track().index(), centreX(at[0]), centreY(at[1]), size + 5),
                1.75,
                palette.ink());
    }

    private void block(LaneMoment moment) {
        LaneTrack track = moment.track();
        double across = track.across(moment.frame());
        double up = track.up(moment.frame());
        double x = centreX(across);
        double y = centreY(up);
        if (stage.inset(-size / 4, -size / 4).contains(x, y)) {
            if (moment.lane().setup().display() == DisplayMode.LATEST) {
                LaneMarker.fill(pen, track.index(), x, y, size);
            } else {
                double[] simulated = track.simulated(moment.frame());
                double[] pale = LaneMarker.points(track.index(), centreX(simulated[0]), centreY(simulated[1]), size);
                pen.surface().fillPolygon(pale, palette.tint(palette.lane(track.index()), 0.35));
                pen.outline(pale, 1, palette.lane(track.index()));
                LaneMarker.fill(pen, track.index(), x, y, size);
            }
            return;
        }
        boolean sideways = x < stage.x() || x > stage.right();
        String distance = Numbers.significant(sideways ? across : up, 3) + (view.up() == Slot.WATCHED ? "" : " px");
        String words = x < stage.x() ? "← " + distance : distance + (sideways ? " →" : y < stage.y() ? " ↑" : " ↓");
        labels.chip(
                words,
                x,
                Math.max(stage.y(), Math.min(y, stage.bottom() - 13)),
                Pen.CENTRE,
                palette.lane(track.index()));
    }

    private double centreX(double across) {
        return camera.x(across) - (view.stance() == Viewpoint.Stance.LEADING ? size / 2 : 0);
    }

    private double centreY(double up) {
        return camera.y(up) - (view.stance() == Viewpoint.Stance.CENTRED ? 0 : size / 2 + 1);
    }
}
