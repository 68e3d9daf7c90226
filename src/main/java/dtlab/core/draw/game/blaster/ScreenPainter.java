package dtlab.core.draw.game.blaster;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Slot;
import dtlab.core.scene.world.blaster.ArcadeWorld;
import dtlab.core.scene.world.blaster.Snapshot;
import java.util.Optional;
import java.util.Set;

/** Paints a lane's arcade screen from back to front: the field, the trails, the ghost, the objects and the words. */
record ScreenPainter(Set<Part> parts, Optional<ShotsPainter> shots) implements View.Painter {
    /** A ghost nearer to the ship than this, in px and in radians, would only blur it. */
    private static final double GHOST_GAP = 14;

    private static final double GHOST_TURN = 0.4;

    /** How often the flame changes its length, in a real second. */
    private static final double FLICKER_RATE = 20;

    @Override
    public void paint(Pen pen, LaneMoment moment, Box box, double headroom) {
        Recording lane = moment.lane();
        var world = (ArcadeWorld) lane.world();
        Box stage = box.below(headroom);
        double pile = shots.isPresent() ? ShotsPainter.room(stage) : 0;
        var screen = FieldScreen.of(world.field(), stage.inset(0, 0, pile, 0));
        if (screen.box().width() < 1 || screen.box().height() < 1) {
            return;
        }
        var colours = ArcadeColours.of(pen.palette(), moment.track().index());
        if (!screen.box().equals(stage)) {
            pen.fill(stage, colours.cabinet());
        }
        pen.fill(screen.box(), ArcadeColours.SPACE);
        Snapshot snapshot = world.snapshot(lane.state(moment.frame()));
        StepReadout readout = StepReadout.of(lane, moment.frame());
        var sprites = new SpritePainter(pen, screen, colours, snapshot);
        var streaks = new StreakPainter(pen, screen, sprites);
        pen.surface().clip(screen.box());
        snapshot.sprites().forEach(sprite -> streaks.paint(sprite, readout.gameSpeed(), moment.time()));
        if (snapshot.ship().flying()) {
            streaks.paintShip(lane, moment.frame());
            ghost(world, moment, snapshot.ship()).ifPresent(sprites::ghost);
        }
        snapshot.sprites().forEach(sprites::paint);
        if (snapshot.ship().flying()) {
            sprites.ship(
                    lane.drawn(Slot.X, moment.frame()),
                    lane.drawn(Slot.Y, moment.frame()),
                    (long) (lane.timing().end(moment.frame()) * FLICKER_RATE) % 2 == 1);
        }
        pen.surface().unclip();
        new HudPainter(pen, screen, screen.box().y() - stage.y(), colours, parts.contains(Part.VERDICT))
                .paint(snapshot, Optional.of(readout).filter(measured -> moment.frame() > 0));
        var beside = new Box(
                screen.box().right(), screen.box().y(), pile, screen.box().height());
        shots.ifPresent(painter -> painter.paint(pen, moment, beside, colours, parts.contains(Part.RULER)));
    }

    /** Where the ship should be. Once either game has lost a ship, the same keys no longer mean the same flight. */
    private static Optional<Snapshot.Ship> ghost(ArcadeWorld world, LaneMoment moment, Snapshot.Ship ship) {
        if (ship.life() > 0) {
            return Optional.empty();
        }
        Snapshot.Ship ghost = world.snapshot(moment.lane().ghost(moment.time())).ship();
        double gap = StrictMath.hypot(
                world.field().wrapX(ghost.x() - ship.x()), world.field().wrapY(ghost.y() - ship.y()));
        boolean apart = gap > GHOST_GAP || StrictMath.cos(ghost.angle() - ship.angle()) < StrictMath.cos(GHOST_TURN);
        return ghost.life() == 0 && apart ? Optional.of(ghost) : Optional.empty();
    }
}
