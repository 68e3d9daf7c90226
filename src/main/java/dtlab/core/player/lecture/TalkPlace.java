package dtlab.core.player.lecture;

import dtlab.core.lesson.talk.TalkPlan;
import java.util.Optional;

/** How far a talk has come. {@code index} counts from 0, among the steps that were found. */
public record TalkPlace(TalkPlan plan, int index) {
    public int count() {
        return plan.stops().size();
    }

    public TalkPlan.Stop stop() {
        return plan.stops().get(index);
    }

    /** The place so many steps on, if the talk reaches there. */
    Optional<TalkPlace> moved(int steps) {
        int next = index + steps;
        return next >= 0 && next < count() ? Optional.of(new TalkPlace(plan, next)) : Optional.empty();
    }
}
