package dtlab.core.check.compare;

import dtlab.core.math.CompensatedSum;
import dtlab.core.scene.Slot;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs a script through a scenario, and records some of its variables. */
public final class Runner {
    private static final int FRAMES_PER_REPORT = 4096;

    private final Program program;
    private final Scenario scenario;
    private final List<KeyRead> keys;

    /** Fails if the script reads a name that nothing gives a value. */
    public Runner(Script script, Scenario scenario) {
        this.scenario = scenario;
        keys = script.keyReads();
        var slots = new ArrayList<>(Slot.BLOCK);
        keys.forEach(read -> slots.add(read.variable()));
        program = Program.of(
                script,
                new Program.Scope(slots, Collections.nCopies(slots.size(), 0.0), Map.of(), Scenario.DESIGN_FPS, 1));
    }

    public Program program() {
        return program;
    }

    /** The named variables at the design rate. */
    public List<Series> atDesignRate(List<String> names, int seeds) {
        return record(scenario.runs().get(Scenario.AT_60), names, seeds, () -> {}, state -> {});
    }

    /** {@code heartbeat} is called now and then, so that a long run can be cancelled. {@code ending} sees each seed's last state. */
    List<Series> record(PlannedRun run, List<String> names, int seeds, Runnable heartbeat, Consumer<double[]> ending) {
        int[] slots = new int[names.size()];
        var series = new ArrayList<Series>();
        for (String name : names) {
            slots[series.size()] = program.slot(name);
            series.add(new Series(run.schedule()));
        }
        double[][] values = new double[slots.length][run.schedule().frames() + 1];
        for (int seed = 1; seed <= seeds; seed++) {
            heartbeat.run();
            ending.accept(play(program.withSeed(seed), run, slots, values, heartbeat));
            for (int i = 0; i < slots.length; i++) {
                series.get(i).add(values[i]);
            }
        }
        return series;
    }

    private double[] play(Program seeded, PlannedRun run, int[] slots, double[][] values, Runnable heartbeat) {
        FrameSchedule schedule = run.schedule();
        PlannedRun.Steps[] handlers = run.handlers().toArray(new PlannedRun.Steps[0]);
        double[] state = seeded.start();
        // Each callback has its own game time, as an engine's fixed time and frame time are separate.
        var times = new CompensatedSum[handlers.length];
        Arrays.setAll(times, handler -> new CompensatedSum());
        for (int frame = 0; frame <= schedule.frames(); frame++) {
            for (int key = 0; key < keys.size() && frame > 0; key++) {
                boolean on = scenario.reads(
                        keys.get(key), frame > 1 ? schedule.tick(frame - 2) : -1, schedule.tick(frame - 1));
                state[Slot.FIRST_OWN + key] = on ? 1 : 0;
            }
            for (int handler = 0; handler < handlers.length && frame > 0; handler++) {
                PlannedRun.Steps steps = handlers[handler];
                for (int step = steps.takenBy(frame - 1), end = steps.takenBy(frame); step < end; step++) {
                    double dt = steps.size(step);
                    seeded.run(handler, state, dt, times[handler].value());
                    times[handler].add(dt);
                }
            }
            for (int i = 0; i < slots.length; i++) {
                values[i][frame] = state[slots[i]];
            }
            if (frame % FRAMES_PER_REPORT == FRAMES_PER_REPORT - 1) {
                heartbeat.run();
            }
        }
        return state;
    }
}
