package dtlab.core.experiment.run;

import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.StepFactor;
import dtlab.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is reported of one lane. It does not hold on to the recording, so many runs' results fit in memory.
 *
 * @param divergedAt real time in seconds; NaN if the lane stayed finite
 * @param stoppedAt the end of the last frame, if the engine ran no more because its clock was set back; else NaN
 * @param stepFactor the last frame's dt x designFps; NaN unless the lane counts in design frames
 * @param engine what an engine lane models, and on what evidence
 */
public record LaneResult(
        String id,
        Text label,
        int frames,
        long steps,
        double gameTime,
        Map<String, Double> metrics,
        String hash,
        double divergedAt,
        double stoppedAt,
        double stepFactor,
        Optional<EngineChoice> engine) {
    public static List<LaneResult> of(Run run) {
        return run.lanes().stream().map(LaneResult::of).toList();
    }

    /** What {@code run --format json} prints, and a page's {@code results()} returns. */
    public static Map<String, Object> document(Run run) {
        var document = new LinkedHashMap<String, Object>();
        document.put("title", run.experiment().title());
        document.put("scene", run.experiment().scene().name());
        document.put("duration", run.duration());
        document.put("lanes", of(run).stream().map(LaneResult::json).toList());
        return document;
    }

    private static LaneResult of(Recording lane) {
        boolean factored = lane.setup().loop().timeBasis() == LoopKind.TimeBasis.DESIGN_FRAME && lane.frames() > 0;
        return new LaneResult(
                lane.lane().id(),
                lane.lane().title(),
                lane.frames(),
                lane.steps(),
                lane.gameTime(),
                lane.metrics(),
                lane.hash(),
                lane.divergedAt().orElse(Double.NaN),
                lane.timing().isHeldByClock() ? lane.timing().end(lane.timing().frames()) : Double.NaN,
                factored
                        ? StepFactor.of(
                                lane.timing().dt(lane.frames()), lane.setup().get(Keys.DESIGN_FPS))
                        : Double.NaN,
                lane.setup().engine());
    }

    /** The same with fewer metrics. */
    public LaneResult without(Set<String> names) {
        var kept = new LinkedHashMap<String, Double>();
        metrics.forEach((name, value) -> {
            if (!names.contains(name)) {
                kept.put(name, value);
            }
        });
        return new LaneResult(
                id, label, frames, steps, gameTime, kept, hash, divergedAt, stoppedAt, stepFactor, engine);
    }

    public Map<String, Object> json() {
        var json = new LinkedHashMap<String, Object>();
        json.put("id", id);
        json.put("label", label);
        engine.ifPresent(choice -> json.put("engine", choice.json()));
        json.put("frames", frames);
        json.put("steps", steps);
        json.put("gameTime", gameTime);
        if (!Double.isNaN(stepFactor)) {
            json.put("stepFactor", stepFactor);
        }
        json.put("metrics", metrics);
        json.put("divergedAt", divergedAt);
        if (!Double.isNaN(stoppedAt)) {
            json.put("stoppedAt", stoppedAt);
        }
        json.put("hash", hash);
        return json;
    }
}
