package dtlab.core.draw.game.blaster;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Reading;
import dtlab.core.text.Text;
import java.util.Optional;

/**
 * Piles up the shots that a lane has fired beside its field, so that a wrong rate of fire can be seen in a still. A
 * dashed line is at the number that it should have fired.
 *
 * @param most the largest count of any lane, which sets the one scale
 */
record ShotsPainter(double most) {
    /** The most shots that are drawn one by one. A larger pile is one bar. */
    private static final int MOST_SEPARATE = 100;

    /** A game that is still being played has no final count to scale by. */
    private static final double LEAST_SCALE = 20;

    private static final double ROOM = 84;
    private static final Text NAME = Reading.nameOf("shots");

    /** Empty for a game that does not compare its shots with the ghost's. */
    static Optional<ShotsPainter> of(PreparedRun prepared) {
        return shots(LaneMoment.of(prepared.tracks().get(0), 0))
                .map(shots -> new ShotsPainter(prepared.tracks().stream()
                        .mapToDouble(track -> track.lane().metrics().getOrDefault("shots", 0.0))
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0)));
    }

    private static Optional<Reading> shots(LaneMoment moment) {
        return moment.readings().stream()
                .filter(reading -> reading.name().equals(NAME))
                .findFirst();
    }

    /** What a stage keeps free for the pile. */
    static double room(Box stage) {
        return Math.floor(Math.min(ROOM, stage.width() / 5));
    }

    void paint(Pen pen, LaneMoment moment, Box box, ArcadeColours colours, boolean labelled) {
        Reading shots = shots(moment).orElseThrow();
        TextStyle style = TextStyle.SMALL;
        boolean named =
                labelled && pen.width(pen.say(NAME), style) <= box.width() && box.height() > 4 * style.leading();
        double margin = box.width() / 4;
        Box pile = box.inset(margin, margin / 2, margin, named ? style.leading() + 6 : margin / 2);
        double each = pile.height() / Math.max(Math.max(LEAST_SCALE, most), Math.max(shots.value(), shots.expected()));
        boolean wrong = moment.finding()
                .filter(found -> found.topic() == Finding.Topic.VALUE)
                .isPresent();
        double wanted = pile.bottom() - shots.expected() * each;
        double reached = pile.bottom() - shots.value() * each;
        if (wrong) {
            pen.fill(
                    new Box(pile.x(), Math.min(wanted, reached), pile.width(), Math.abs(wanted - reached))
                            .inset(-margin / 2, 0),
                    ArcadeColours.dimmed(colours.marked(), 0.45));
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
                    colours.ship());
        }
        pen.horizontalDashes(pile.x() - margin / 2, pile.right() + margin / 2, wanted, 2.5, colours.ink());
        if (named) {
            pen.text(pen.say(NAME), box.bottomPart(style.leading() + 4), Pen.CENTRE, style, colours.muted());
        }
    }
}
