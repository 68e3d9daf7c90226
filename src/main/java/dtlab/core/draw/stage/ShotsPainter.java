package dtlab.core.draw.stage;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Reading;
import dtlab.core.text.Text;
import java.util.Optional;

/** Piles up the shots that a lane has fired beside its field, so that a wrong rate of fire can be seen in a still. */
final class ShotsPainter {
    /** The most shots that are drawn one by one. A larger pile is one bar. */
    private static final int MOST_SEPARATE = 100;

    /** A game that is still being played has no final count to scale by. */
    private static final double LEAST_SCALE = 20;

    /** What a stage keeps free for the pile. */
    static final double ROOM = 84;

    private static final double WIDEST = 44;
    private static final double MARGIN = 12;

    private ShotsPainter() {}

    static void paint(
            Pen pen, PreparedRun prepared, LaneMoment moment, StageGeometry geometry, Optional<LabelPlacer> labels) {
        Text name = Reading.nameOf("shots");
        Reading shots = moment.readings().stream()
                .filter(reading -> reading.name().equals(name))
                .findFirst()
                .orElse(null);
        Box air = geometry.air().below(geometry.headroom());
        double left = geometry.x(prepared.framing().right()) + 1.5 * MARGIN;
        if (shots == null || air.right() - left < 1.5 * MARGIN) {
            return;
        }
        var pile = new Box(
                left,
                air.y() + MARGIN,
                Math.min(WIDEST, air.right() - left - MARGIN),
                air.height() - 2 * MARGIN - TextStyle.SMALL.leading());
        double most = prepared.tracks().stream()
                .mapToDouble(track -> track.lane().metrics().getOrDefault("shots", 0.0))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        double each = pile.height() / Math.max(LEAST_SCALE, Math.max(most, shots.expected()));
        Palette palette = pen.palette();
        boolean wrong = moment.finding()
                .filter(found -> found.topic() == Finding.Topic.VALUE)
                .isPresent();
        double wanted = pile.bottom() - shots.expected() * each;
        double reached = pile.bottom() - shots.value() * each;
        if (wrong) {
            pen.fill(
                    new Box(pile.x() - 6, Math.min(wanted, reached), pile.width() + 12, Math.abs(wanted - reached)),
                    palette.onSky(palette.bad(), 0.3));
        }
        int pieces = shots.value() > MOST_SEPARATE ? 1 : (int) shots.value();
        for (int i = 0; i < pieces; i++) {
            double height = shots.value() * each / pieces;
            pen.fill(
                    new Box(
                            pile.x(),
                            pile.bottom() - (i + 1) * height,
                            pile.width(),
                            pieces == 1 ? height : height * 0.7),
                    palette.lane(moment.track().index()));
        }
        pen.horizontalDashes(pile.x() - 8, pile.right() + 10, wanted, 2.5, palette.ink());
        labels.ifPresent(placer -> placer.text(
                pen.say(name), pile.centreX(), pile.bottom() + 12, Pen.CENTRE, TextStyle.SMALL, palette.muted()));
    }
}
