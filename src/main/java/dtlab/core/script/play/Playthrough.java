package dtlab.core.script.play;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.vm.Interpreter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script being played, a frame at a time. Any step fails with an {@link InputError} if the script passes its budget. */
public final class Playthrough {
    private final ScriptFile file;
    private final Situation situation;
    private final EngineModel engine;
    private final Interpreter run;
    private @Nullable ScriptObject component;
    private boolean isPastMoment;
    private long stepsTaken;

    /** Starts the script, up to its first frame. */
    public Playthrough(ScriptFile file, Situation situation) {
        this.file = file;
        this.situation = situation;
        engine = file.engine().model();
        run = new Interpreter(
                file.compiled(),
                engine,
                new Interpreter.Setup(
                        file.engine().tickSeconds(),
                        situation.seed(),
                        situation.fields(),
                        situation.flipped(),
                        file.siblings()));
        run.roots().whenAttached(this::attach);
        engine.start(run);
    }

    private void attach(ScriptObject instance) {
        component = instance;
        for (int axis = 0; axis < Situation.NODE_START.size(); axis++) {
            if (situation.fields().get(Situation.NODE_START.get(axis)) instanceof Double start) {
                new NodePosition(run, file.engine(), instance, axis).set(start);
            }
        }
    }

    /** The script's component or node; empty in an engine that has none. */
    public Optional<ScriptObject> component() {
        return Optional.ofNullable(component);
    }

    /**
     * Plays one frame, as a loop has planned it. Times are in seconds.
     *
     * @param realDt the frame's length by the clock
     * @param dt what a per-frame callback is given
     * @param keys those that are down, by the names of {@link KeyNames}
     */
    public void frame(double realDt, double dt, long steps, double step, List<String> keys) {
        boolean isMoment = !isPastMoment && run.clock().realTime() >= Situation.MOMENT * (1 - 1e-9);
        isPastMoment |= isMoment;
        run.beginFrame();
        run.clock().begin(realDt, dt, steps, step);
        run.keys().begin(keys);
        run.guesses().begin(isMoment);
        if (isMoment) {
            intervene();
        }
        engine.frame(run);
    }

    /** Plays one frame on an exact clock, with no clamp and as many fixed steps as fit. */
    public void frame(double seconds, List<KeyHold> keys) {
        double start = run.clock().realTime();
        double tick = file.engine().tickSeconds();
        long due = (long) ((start + seconds) / tick + 1e-9);
        frame(seconds, seconds, due - stepsTaken, tick, KeyHold.downAt(keys, start));
        stepsTaken = due;
    }

    private void intervene() {
        List<Expression.Function> functions = file.compiled().functions();
        for (String name : situation.calls()) {
            for (int number = 0; number < functions.size(); number++) {
                if (functionName(file, functions.get(number)).equals(name)) {
                    run.roots()
                            .function(number)
                            .ifPresent(function -> engine.trigger(
                                    run, function, UpdateDriver.oneOff().standIns(run, function)));
                }
            }
        }
        if (!situation.sets().isEmpty()) {
            Variable.survey(run, (variable, owner, value) -> {
                String name = variable.last();
                Object wanted =
                        situation.sets().getOrDefault(name, situation.sets().get(variable.noun()));
                if (wanted != null) {
                    run.set(
                            owner,
                            name,
                            wanted instanceof Double number && value instanceof Long
                                    ? run.semantics().whole(number)
                                    : wanted);
                }
            });
        }
    }

    /** Its name; or for one that has none, the order in which such functions stand in the file, which a fix does not change. */
    public static String functionName(ScriptFile file, Expression.Function function) {
        if (!function.name().isEmpty()) {
            return function.name();
        }
        int place = 0;
        for (Expression.Function other : file.compiled().functions()) {
            place += other.name().isEmpty()
                            && !other.span().isEmpty()
                            && other.span().start() < function.span().start()
                    ? 1
                    : 0;
        }
        return "#" + place;
    }

    public Interpreter run() {
        return run;
    }

    /** The name of the object that the engine's model watches first. */
    public String mainObject() {
        return run.roots().all().keySet().stream().findFirst().orElse("");
    }

    /** Every number and flag that it holds now, by the names of {@link Variable#name}. */
    public Map<String, Variable> variables() {
        var all = new LinkedHashMap<String, Variable>();
        String main = mainObject();
        Variable.survey(run, (variable, owner, value) -> {
            if (!(value instanceof String)) {
                all.putIfAbsent(variable.name(main), variable);
            }
        });
        return all;
    }
}
