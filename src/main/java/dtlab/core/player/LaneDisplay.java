package dtlab.core.player;

import dtlab.core.draw.Part;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.Views;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.ViewKind;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How the lanes are being looked at just now. None of it is saved, and opening an experiment uncovers all lanes. */
public final class LaneDisplay {
    /**
     * What is shown and what is put away.
     *
     * @param numbers whether readings and each line's values are shown
     * @param picturesOnly whether all words and controls are put away
     * @param enlarged whether the chosen lane has all the room
     * @param revealed how many lanes, from the first, are uncovered
     */
    public record State(boolean numbers, boolean picturesOnly, boolean enlarged, int revealed) {}

    private static final int ALL = Integer.MAX_VALUE;

    private final Session session;
    private final Value<State> state = new Value<>(new State(false, false, false, ALL));

    LaneDisplay(Session session) {
        this.session = session;
        session.chosenLane().onChange((was, now) -> {
            if (now >= state.get().revealed) {
                session.chosenLane().set(Math.min(was, state.get().revealed - 1));
            }
        });
    }

    public void toggleNumbers() {
        showNumbers(!state.get().numbers);
    }

    public void showNumbers(boolean shown) {
        State now = state.get();
        state.set(new State(shown, now.picturesOnly, now.enlarged, now.revealed));
    }

    public void togglePicturesOnly() {
        State now = state.get();
        state.set(new State(now.numbers, !now.picturesOnly, now.enlarged, now.revealed));
    }

    public void toggleEnlarged() {
        State now = state.get();
        state.set(new State(now.numbers, now.picturesOnly, !now.enlarged, now.revealed));
    }

    /** Whether words, controls or the other lanes have been put away. */
    public Observable<Boolean> hidesSomething() {
        return state.map(now -> now.picturesOnly || now.enlarged);
    }

    /** Brings the words and controls back, or if they are there, the other lanes. */
    public void bringBack() {
        if (state.get().picturesOnly) {
            togglePicturesOnly();
        } else if (state.get().enlarged) {
            toggleEnlarged();
        }
    }

    /** Chooses the next (1) or previous (-1) lane that is uncovered. */
    public void chooseNeighbour(int direction) {
        session.chosenLane().set(Math.floorMod(session.laneIndex() + direction, uncoveredLanes()));
    }

    /** Uncovers one more lane and chooses it. If all are uncovered, it starts again with the first alone. */
    public void revealNext() {
        int count = hasCoveredLanes() ? state.get().revealed + 1 : 1;
        reveal(count);
        session.chosenLane().set(count - 1);
    }

    /** Covers the lane that was uncovered last. The first lane stays. */
    public void coverLast() {
        int count = Math.max(1, uncoveredLanes() - 1);
        session.chosenLane().set(count - 1);
        reveal(count);
    }

    public int uncoveredLanes() {
        return Math.min(state.get().revealed, session.experiment().lanes().size());
    }

    public void revealAll() {
        reveal(ALL);
    }

    public boolean hasCoveredLanes() {
        return state.get().revealed < session.experiment().lanes().size();
    }

    private void reveal(int count) {
        State now = state.get();
        state.set(new State(
                now.numbers,
                now.picturesOnly,
                now.enlarged,
                count >= session.experiment().lanes().size() ? ALL : count));
    }

    void reset() {
        State now = state.get();
        state.set(new State(now.numbers, now.picturesOnly, false, ALL));
    }

    /** The views that have something to show of the chosen lane. */
    public List<ViewKind> suitableViews() {
        return Arrays.stream(ViewKind.values())
                .filter(kind -> Views.of(kind).suits(session.track()))
                .toList();
    }

    /** The view that the chosen lane is seen in. */
    public ViewKind view() {
        ViewKind wanted = session.experiment().presentation().view();
        return Views.of(wanted).suits(session.track()) ? wanted : ViewKind.STAGE;
    }

    /** The view is part of the document, so that it is saved and exported. One that looks inside frames starts paused. */
    public void show(ViewKind kind) {
        session.edit(experiment ->
                experiment.withPresentation(experiment.presentation().withView(kind)));
        if (Views.of(kind).step(session.track(), session.playback().now(), 1).isPresent()) {
            session.playback().playing().set(false);
        }
    }

    public void showNextView() {
        List<ViewKind> views = suitableViews();
        show(views.get((views.indexOf(view()) + 1) % views.size()));
    }

    /** Pauses one stop further (1) or back (-1): a frame of the chosen lane, or a line where the view has such stops. */
    public void step(int direction) {
        Playback playback = session.playback();
        Views.of(view())
                .step(session.track(), playback.now(), direction)
                .ifPresentOrElse(
                        time -> {
                            playback.playing().set(false);
                            playback.seek(time);
                        },
                        () -> playback.stepFrame(session.track().lane(), direction));
    }

    /** What to paint the lanes with. While a question is {@code asking}, they give nothing away. */
    public LaneOptions options(Presentation presentation, boolean asking) {
        State now = state.get();
        Set<Part> parts = now.picturesOnly
                ? Set.of()
                : Part.ALL.stream()
                        .filter(part -> part != Part.NUMBERS || (now.numbers && !asking))
                        .collect(Collectors.toSet());
        LaneOptions.Detail detail = asking
                ? LaneOptions.Detail.BLANK
                : parts.contains(Part.NUMBERS) ? LaneOptions.Detail.FULL : LaneOptions.Detail.PLAIN;
        return new LaneOptions(
                presentation.layout(),
                presentation.view(),
                parts,
                detail,
                session.laneIndex(),
                now.enlarged,
                now.revealed);
    }

    public Observable<State> state() {
        return state;
    }
}
