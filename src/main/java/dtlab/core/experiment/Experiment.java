package dtlab.core.experiment;

import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.engine.EngineCallback;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One scene and its lanes: everything that a run depends on.
 *
 * @param explicitDuration the real time to run for, in seconds, if the file gives it
 * @param top the settings of all lanes that do not set their own
 */
public record Experiment(
        Presentation presentation,
        Scene scene,
        OptionalDouble explicitDuration,
        List<KeyPress> inputs,
        Settings top,
        List<Lane> lanes) {
    private static final double DEFAULT_SECONDS = 4;
    private static final double SHORTEST_SCENE_SECONDS = 0.25;
    private static final double LONGEST_SCENE_SECONDS = 20;

    public Experiment {
        inputs = List.copyOf(inputs);
        lanes = List.copyOf(lanes);
        if (lanes.isEmpty() || lanes.size() > Limits.LANES) {
            throw new InputError("error.lanes", lanes.size(), Limits.LANES);
        }
    }

    public static Experiment of(Scene scene, Settings top, List<Lane> lanes) {
        return new Experiment(Presentation.PLAIN, scene, OptionalDouble.empty(), List.of(), top, lanes);
    }

    /** The real time that the run lasts: as set, or else the longest pass of listed frames or the scene's own length, plus the stalls. */
    public double duration() {
        if (explicitDuration.isPresent()) {
            return explicitDuration.getAsDouble();
        }
        double pass = 0;
        for (Lane lane : lanes) {
            if (lane.own().over(top).get(Keys.PACING) instanceof FrameList list) {
                pass = Math.max(pass, Math.min(list.total(), Limits.DURATION_SECONDS));
            }
        }
        return (pass > 0 ? pass : sceneSeconds()) + stalledSeconds();
    }

    /** A scene that comes to an end gets the real time that it needs under the time scale, within limits. */
    private double sceneSeconds() {
        double natural =
                scene.factory().create(top.get(Keys.PARAMS), top.get(Keys.SEED)).naturalSeconds();
        double scale = top.get(Keys.TIME_SCALE).at(0);
        if (Double.isNaN(natural)) {
            return DEFAULT_SECONDS;
        }
        return Math.max(SHORTEST_SCENE_SECONDS, Math.min(LONGEST_SCENE_SECONDS, scale > 0 ? natural / scale : natural));
    }

    /** The total length of the stalls in the lane that stalls longest. */
    public double stalledSeconds() {
        return lanes.stream()
                .mapToDouble(lane -> lane.own().over(top).get(Keys.STALLS).stream()
                        .mapToDouble(Stall::length)
                        .sum())
                .max()
                .orElse(0);
    }

    public LaneSetup setup(int laneIndex) {
        return new LaneSetup(
                isScripted() ? Scenes.FREE : scene, lanes.get(laneIndex).own().over(top));
    }

    /** Whether every lane runs an engine script. A script brings its own world, so the scene then plays no part. */
    public boolean isScripted() {
        return lanes.stream()
                .map(lane -> lane.own().hasCode() ? lane.own() : top)
                .allMatch(settings -> settings.standaloneScript().isPresent());
    }

    /** Whether a lane takes its rule or script from the top of the file. */
    public boolean sharesCode(int lane) {
        return top.hasCode() && !lanes.get(lane).own().hasCode();
    }

    /** Whether a setting at the top makes a difference to any lane. */
    public boolean reaches(Key<?> key) {
        return IntStream.range(0, lanes.size())
                .anyMatch(i -> (!lanes.get(i).own().has(key) || key.merges()) && setup(i).reads(key));
    }

    public Text title() {
        if (!presentation.title().isEmpty()) {
            return presentation.title();
        }
        return isScripted() ? Text.of(setup(0).script().orElseThrow().title()) : scene.title();
    }

    public Experiment withPresentation(Presentation value) {
        return new Experiment(value, scene, explicitDuration, inputs, top, lanes);
    }

    public Experiment withScene(Scene value) {
        return new Experiment(presentation, value, explicitDuration, inputs, top, lanes);
    }

    public Experiment withDuration(OptionalDouble seconds) {
        return new Experiment(presentation, scene, seconds, inputs, top, lanes);
    }

    public Experiment withDuration(double seconds) {
        return withDuration(OptionalDouble.of(seconds));
    }

    public Experiment withInputs(List<KeyPress> value) {
        return new Experiment(presentation, scene, explicitDuration, value, top, lanes);
    }

    public Experiment withTop(Settings value) {
        return new Experiment(
                presentation,
                scene,
                explicitDuration,
                inputs,
                value,
                lanes.stream().map(lane -> lane.following(top, value)).toList());
    }

    /** Sets one setting at the top. */
    public <T> Experiment with(Key<T> key, T value) {
        return withTop(top.with(key, value));
    }

    /** Every lane runs these frames as they are, once through. */
    public Experiment pacedBy(Pacing frames) {

        return withTop(top.without(Key.Role.FRAME_LENGTHS).with(Keys.PACING, frames))
                .withDuration(OptionalDouble.empty())
                .withLanes(lanes.stream()
                        .map(lane -> lane.withOwn(lane.own().without(Key.Role.FRAME_LENGTHS)))
                        .toList());
    }

    public Experiment withLanes(List<Lane> value) {
        return new Experiment(presentation, scene, explicitDuration, inputs, top, value);
    }

    public Experiment withLane(int index, UnaryOperator<Lane> change) {
        var changed = new ArrayList<>(lanes);
        changed.set(index, change.apply(lanes.get(index)));
        return withLanes(changed);
    }

    /** Gives each lane whose engine lacks its callback the one that the engine has, and says so. */
    public Experiment withPossibleCallbacks(Consumer<Text> tell) {
        Experiment possible = this;
        for (int i = 0; i < lanes.size(); i++) {
            EngineChoice choice = setup(i).engine().orElse(null);
            if (choice != null && !choice.isPossible()) {
                EngineCallback only = choice.engine().hooks(choice.values()).get(0);
                possible = possible.withLane(i, lane -> lane.withOwn(lane.own().with(Keys.CALLBACK, only.callback())));
                tell.accept(Message.of(
                        "engine.only." + Names.of(only.callback()),
                        choice.engine().titleUnder(choice.values()),
                        only.name()));
            }
        }
        return possible;
    }
}
