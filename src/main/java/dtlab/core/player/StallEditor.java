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
import java.util.stream.IntStream;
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

    /** In a single jump it comes just before the peak: both Eulers are flung far, and a clamp leaves little of either leap. */
    private static final double PEAK_SHARE = 0.3;

    /** In a one-shot scene, a stall after this share of the run would have little left to leap over. */
    private static final double LATE_SHARE = 0.4;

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

    /**
     * Adds a stall at the playhead, of the length that the slider shows. A run that is over gets it early, and replays.
     * Stalls do not pile up: it replaces one that it would run into, and during a stall none is added.
     */
    public void inject() {
        if (session.source().stallNow(length.get())) {
            return;
        }
        if (OneShot.is(session.experiment())) {
            injectOnce();
            return;
        }
        double latest = Math.max(0, session.experiment().duration() - AFTERMATH);
        boolean over = session.playback().atEnd();
        double wanted = over ? early() : session.playback().now();
        double at = Math.min(hundredthsUp(wanted), Math.floor(latest * 100) / 100);
        var stall = new Stall(at, length.get());
        int met = IntStream.range(0, all().size())
                .filter(i -> all().get(i).at() < at + stall.length()
                        && at < all().get(i).at() + all().get(i).length())
                .findFirst()
                .orElse(-1);
        if (met >= 0 && all().get(met).at() < at) {
            choose(met);
        } else {
            put(stall, met);
        }
        if (over) {
            session.playback().restart();
            session.begin();
        }
    }

    /** A one-shot scene has room for one stall, so another takes its place. If it is too late for that, the run replays. */
    private void injectOnce() {
        double now = session.playback().now();
        boolean inTime = now <= LATE_SHARE * OneShot.unstalledSeconds(session.experiment())
                && all().stream().allMatch(stall -> stall.at() >= now);
        var stall = new Stall(inTime ? Math.max(early(), hundredthsUp(now)) : early(), length.get());
        put(stall, hasChoice() ? chosen.get() : all().size() - 1);
        if (!inTime) {
            session.playback().restart();
        }
        session.begin();
    }

    /** Puts a stall in the place of the one with this index, or for -1 adds it, and chooses it. */
    private void put(Stall stall, int index) {
        change(index < 0 ? stalls -> stalls.add(stall) : stalls -> stalls.set(index, stall), null);
        chosen.set(index < 0 ? all().size() - 1 : index);
    }

    private static double hundredthsUp(double seconds) {
        return Math.ceil(seconds * 100 - 1e-6) / 100 + 0.0;
    }

    private double early() {
        double share = OneShot.is(session.experiment()) ? PEAK_SHARE : EARLY_SHARE;
        return Math.floor(share * Math.max(0, OneShot.unstalledSeconds(session.experiment())) * 100 + 1e-6) / 100;
    }

    /** Gives a run that has no stall an early one, as a part of a gesture. */
    void addIfNone(Object gesture) {
        if (all().isEmpty()) {
            change(stalls -> stalls.add(new Stall(early(), length.get())), gesture);
        }
    }

    /** The real time at which the last stall is over, or 0. */
    double lastEnd() {
        return all().stream()
                .mapToDouble(stall -> stall.at() + stall.length())
                .max()
                .orElse(0);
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
        addIfNone(length);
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
