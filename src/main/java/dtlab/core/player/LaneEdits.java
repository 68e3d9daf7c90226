package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds, copies, removes and reorders lanes, keeping the choice on the lane that the user is working on. */
public final class LaneEdits {
    private LaneEdits() {}

    public static void add(Session session) {
        int count = session.experiment().lanes().size();
        insert(
                session,
                count,
                new Lane(
                        freeId(session, "lane"),
                        BilingualText.of(Message.of("ui.lane.new", count + 1)),
                        Text.EMPTY,
                        Settings.NONE));
    }

    public static void duplicate(Session session) {
        Lane lane = session.experiment().lanes().get(session.laneIndex());
        Text label = BilingualText.of(Message.of("ui.lane.copy", BilingualText.of(lane.title())));
        insert(session, session.laneIndex() + 1, new Lane(freeId(session, lane.id()), label, lane.note(), lane.own()));
    }

    public static void remove(Session session) {
        int index = session.laneIndex();
        rearrange(session, lanes -> lanes.remove(index), Math.max(0, index - 1));
    }

    public static void move(Session session, int by) {
        int from = session.laneIndex();
        int to = Math.max(0, Math.min(session.experiment().lanes().size() - 1, from + by));
        rearrange(session, lanes -> lanes.add(to, lanes.remove(from)), to);
    }

    /** Changes the scene, keeping the params that the new one also has. The old scene's words and scenery are dropped. */
    public static Experiment withScene(Experiment experiment, dtlab.core.scene.Scene scene) {
        if (scene.equals(experiment.scene())) {
            return experiment;
        }
        // A script would hide the scene that was asked for.
        UnaryOperator<Settings> keep = settings -> {
            Settings kept = settings.has(Keys.SCRIPT) && !scene.equals(Scenes.FREE)
                    ? settings.without(Keys.SCRIPT).without(Keys.WATCH)
                    : settings;
            for (var entry : settings.get(Keys.PARAMS).entrySet()) {
                if (scene.params().stream()
                        .noneMatch(p -> p.name().equals(entry.getKey()) && p.allows(entry.getValue()))) {
                    kept = kept.withEntry(Keys.PARAMS, entry.getKey(), null);
                }
            }
            return kept;
        };
        return experiment
                .withScene(scene)
                .withPresentation(experiment
                        .presentation()
                        .withHint(Text.EMPTY)
                        .withTitle(Text.EMPTY)
                        .withLink("")
                        .withScenery(List.of()))
                .withTop(keep.apply(experiment.top()))
                .withLanes(experiment.lanes().stream()
                        .map(lane -> lane.withOwn(keep.apply(lane.own())))
                        .toList());
    }

    private static void insert(Session session, int index, Lane lane) {
        rearrange(session, lanes -> lanes.add(index, lane), index);
    }

    private static void rearrange(Session session, Consumer<List<Lane>> change, int choose) {
        var lanes = new ArrayList<>(session.experiment().lanes());
        change.accept(lanes);
        if (!session.experiment().lanes().equals(lanes)) {
            // Covers lie on places, not on lanes, so they would now hide the wrong ones.
            session.display().revealAll();
        }
        session.edit(experiment -> experiment.withLanes(lanes));
        if (session.experiment().lanes().equals(lanes)) {
            session.chosenLane().set(choose);
        }
    }

    private static String freeId(Session session, String like) {
        String stem = like.replaceFirst("-\\d+$", "");
        Set<String> taken = session.experiment().lanes().stream()
                .map(lane -> Names.fold(lane.id()))
                .collect(Collectors.toSet());
        return IntStream.iterate(2, n -> n + 1)
                .mapToObj(n -> stem + "-" + n)
                .filter(id -> !taken.contains(Names.fold(id)))
                .findFirst()
                .orElseThrow();
    }
}
