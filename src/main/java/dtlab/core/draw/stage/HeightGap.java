package dtlab.core.draw.stage;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.finding.Finding;
import dtlab.core.scene.Prop;
import java.util.Optional;
import java.util.OptionalDouble;

/** A jump's height beside the one that it should have reached: the ledge's if there is one, or else the exact height. */
record HeightGap(double reached, double wanted, boolean toLedge, Finding finding) {
    /** Empty until the jump has peaked, and where the lane's finding is about something else. */
    static Optional<HeightGap> of(LaneMoment moment) {
        LaneTrack track = moment.track();
        return track.findings().apex(track.index(), moment.frame()).flatMap(apex -> {
            OptionalDouble ledge = moment
                    .lane()
                    .world()
                    .props(moment.lane().world().start())
                    .stream()
                    .filter(Prop.Level.class::isInstance)
                    .mapToDouble(level -> ((Prop.Level) level).y())
                    .findFirst();
            return moment.finding()
                    .filter(found ->
                            found.topic() == (ledge.isPresent() ? Finding.Topic.OUTCOME : Finding.Topic.HEIGHT))
                    .map(found -> new HeightGap(apex.value(), ledge.orElse(apex.expected()), ledge.isPresent(), found));
        });
    }
}
