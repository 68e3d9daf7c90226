package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds, moves, resizes and removes the stalls that the chosen lane meets: its own if it has any, else those of all
 * lanes. The run grows and shrinks by as much as its stalls do, so the aftermath is always seen.
 */
public final class StallEditor {
    /** A stall starts at least this many seconds before the run would end without it. */
    private static final double AFTERMATH = 0.25;

    /** A stall that has no playhead to go to comes after this share of the run. */
    private static final double EARLY_SHARE = 0.1;

    private static final double NUDGE_SECONDS = 0.05;

    private final Session session;
    private final Value<Integer> chosen = new Value<>(-1);
    private final Value<Double> length = new Value<>(0.25);

    StallEditor(Session session) {
        this.session = session;
    }

    public List<Stall> all() {
        return session.experiment().setup(session.laneIndex()).get(Keys.STALLS);
    }

    /** Adds a stall at the playhead, of the length that the slider shows. A run that is over gets it early, and replays. */
    public void inject() {
        if (session.source().stallNow(length.get())) {
            return;
        }
        double latest = Math.max(0, session.experiment().duration() - AFTERMATH);
        boolean over = session.playback().atEnd();
        double wanted = over ? early() : session.playback().now();
        double at = Math.min(Math.ceil(wanted * 100 - 1e-6), Math.floor(latest * 100)) / 100 + 0.0;
        change(stalls -> stalls.add(new Stall(at, length.get())), null);
        chosen.set(all().size() - 1);
        if (over) {
            session.playback().restart();
            session.begin();
        }
    }

    private double early() {
        return EARLY_SHARE
                * (session.experiment().duration() - session.experiment().stalledSeconds());
    }

    public void choose(int index) {
        chosen.set(index);
        if (hasChoice()) {
            length.set(all().get(index).length());
        }
    }

    /** Sets the length of the chosen stall, or else of the last one. A run that has none gets one, so the change is seen. */
    public void resize(double seconds) {
        length.set(seconds);
        if (session.isLive()) {
            return;
        }
        if (all().isEmpty()) {
            double at = Math.floor(early() * 100) / 100;
            change(stalls -> stalls.add(new Stall(at, seconds)), length);
        }
        if (!hasChoice()) {
            chosen.set(all().size() - 1);
        }
        if (hasChoice()) {
            change(
                    stalls -> stalls.set(
                            chosen.get(), new Stall(stalls.get(chosen.get()).at(), seconds)),
                    length);
        }
    }

    public void moveTo(double seconds) {
        if (hasChoice()) {
            double span = all().get(chosen.get()).length();
            double at = (double) Math.round(
                            Math.max(0, Math.min(seconds, session.experiment().duration() - span - AFTERMATH)) * 100)
                    / 100;
            change(stalls -> stalls.set(chosen.get(), new Stall(at, span)), chosen);
        }
    }

    /** Moves the chosen stall a little earlier (-1) or later (1). */
    public void nudge(int direction) {
        if (hasChoice()) {
            moveTo(all().get(chosen.get()).at() + direction * NUDGE_SECONDS);
        }
    }

    public void remove() {
        if (hasChoice()) {
            int index = chosen.get();
            chosen.set(-1);
            change(stalls -> stalls.remove(index), null);
        }
    }

    private boolean hasChoice() {
        return chosen.get() >= 0 && chosen.get() < all().size();
    }

    private void change(Consumer<List<Stall>> edit, @Nullable Object gesture) {
        var changed = new ArrayList<>(all());
        edit.accept(changed);
        List<Stall> stalls = List.copyOf(changed);
        int index = session.laneIndex();
        session.edit(
                before -> {
                    Experiment after;
                    if (before.lanes().get(index).own().has(Keys.STALLS)) {
                        after = before.withLane(
                                index, lane -> lane.withOwn(lane.own().with(Keys.STALLS, stalls)));
                    } else {
                        after = stalls.isEmpty()
                                ? before.withTop(before.top().without(Keys.STALLS))
                                : before.with(Keys.STALLS, stalls);
                    }
                    double grown = after.stalledSeconds() - before.stalledSeconds();
                    if (before.explicitDuration().isEmpty()
                            || Math.abs(grown) < 1e-9
                            || before.duration() + grown < AFTERMATH) {
                        return after;
                    }
                    return after.withDuration(Math.min(
                            Limits.DURATION_SECONDS, (double) Math.round((before.duration() + grown) * 1e9) / 1e9));
                },
                gesture);
    }

    /** The index of the stall that the slider resizes, or -1. */
    public Value<Integer> chosen() {
        return chosen;
    }

    public Observable<Double> length() {
        return length;
    }
}
