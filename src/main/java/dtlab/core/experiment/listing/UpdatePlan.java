package dtlab.core.experiment.listing;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.Callback;
import dtlab.core.loop.DtScaled;
import dtlab.core.loop.FixedStep;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.PerFrame;
import dtlab.core.loop.SemiFixed;
import dtlab.core.loop.StepFactor;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.scene.Slot;
import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Numbers;
import dtlab.core.time.FrameSource;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a script must do to copy a lane, in the rule language, for one engine. */
final class UpdatePlan {
    /** This many of a lane's frames show how long its usual ones get. */
    private static final int SAMPLED_FRAMES = 200;

    /** What a player may tune, and then what changes while the game runs, with their first values. */
    final Map<String, Double> settings = new LinkedHashMap<>();

    final Map<String, Double> state = new LinkedHashMap<>();
    /** What the callback starts with. */
    final List<Statement> opening = new ArrayList<>();
    /** What follows it, once or for as long as {@link #condition} holds. */
    final List<Statement> steps = new ArrayList<>();

    @Nullable
    Expr condition;
    /** The size of the engine's physics tick if the code belongs in that; else NaN. */
    double tick = Double.NaN;

    private final LaneSetup setup;
    private final ScriptWriter writer;
    /** Every value that the code might read. */
    private final Map<String, Double> known = new LinkedHashMap<>();

    private UpdatePlan(LaneSetup setup, ScriptWriter writer) {
        this.setup = setup;
        this.writer = writer;
    }

    static Optional<UpdatePlan> of(LaneSetup setup, ScriptWriter writer) {
        boolean isBuiltIn = !setup.hasRule()
                && setup.script().isEmpty()
                && !setup.watches()
                && setup.world().keys().isEmpty();
        boolean hasPlainTime = setup.get(Keys.BUGS).isEmpty()
                && setup.get(Keys.CLOCK_JUMPS).isEmpty()
                && (!setup.reads(Keys.CLAMP) || setup.get(Keys.CLAMP).isConstant())
                && (!setup.reads(Keys.TIME_SCALE) || setup.get(Keys.TIME_SCALE).isConstant());
        if (!isBuiltIn || !hasPlainTime) {
            return Optional.empty();
        }
        var plan = new UpdatePlan(setup, writer);
        plan.known.putAll(setup.constants(setup.world()));
        if (!setup.engine().map(plan::underEngine).orElseGet(plan::underOwnLoop)) {
            return Optional.empty();
        }
        plan.chooseFields();
        return Optional.of(plan);
    }

    /** An engine's lane has that engine's ways with long frames, so only its own script does the same. */
    private boolean underEngine(EngineChoice choice) {
        if (!choice.engine().name().equals(writer.engine().loop()) || choice.scaled()) {
            return false;
        }
        for (EngineOption option : choice.engine().options()) {
            double value = option.in(choice.values());
            if (option.name().equals(writer.tickOption())) {
                double size = option.kind() == EngineOption.Kind.WHOLE ? 1 / value : value;
                tick = choice.callback() == Callback.FIXED ? size : Double.NaN;
            } else if (value != option.defaultValue()) {
                return false;
            }
        }
        add(steps, motion("dt"));
        return choice.callback() == Callback.UPDATE || !Double.isNaN(tick);
    }

    private boolean underOwnLoop() {
        LoopKind loop = setup.loop();
        double clamp = setup.reads(Keys.CLAMP) ? setup.get(Keys.CLAMP).at(0) : Double.POSITIVE_INFINITY;
        double scale = setup.reads(Keys.TIME_SCALE) ? setup.get(Keys.TIME_SCALE).at(0) : 1;
        if (Double.isFinite(clamp)) {
            known.put("longestFrame", clamp);
            add(opening, "dt = min(dt, longestFrame)");
        }
        if (scale != 1) {
            known.put("timeScale", scale);
            add(opening, "dt *= timeScale");
        }
        known.put("stepSize", setup.get(Keys.STEP));
        if (loop instanceof FixedStep) {
            fixedSteps();
        } else if (loop instanceof SemiFixed) {
            repeatWhile("dt > 0");
            add(steps, "step = min(dt, stepSize)", motion("step"), "dt -= step");
        } else if (loop instanceof StepFactor) {
            add(steps, "step = dt * " + Numbers.exact(setup.get(Keys.DESIGN_FPS)), motion("dt"));
        } else if (loop instanceof DtScaled || loop instanceof PerFrame) {
            add(steps, motion("dt"));
        } else {
            return false;
        }
        return loop instanceof PerFrame || writer.passesOn(longestFrame(), clamp);
    }

    /** In the engine's physics tick where that can be set to do the same, and else with an accumulator. */
    private void fixedSteps() {
        double size = setup.get(Keys.STEP);
        double most = setup.get(Keys.MAX_STEPS);
        if (opening.isEmpty() && Double.isInfinite(most) && writer.canTick(size, longestFrame())) {
            tick = size;
            add(steps, motion("dt"));
            return;
        }
        state.put("accumulator", 0.0);
        add(opening, "accumulator += dt");
        // Without the slack, rounding would put off a step that is due just as a frame ends.
        repeatWhile("accumulator >= stepSize - 1e-9");
        if (Double.isFinite(most)) {
            known.put("maxSteps", most);
            add(opening, "due = floor((accumulator + 1e-9) / stepSize)");
            add(opening, "if (due > maxSteps) accumulator -= (due - maxSteps) * stepSize");
        }
        add(steps, motion("stepSize"), "accumulator -= stepSize");
    }

    /** In seconds, with the longest stall. */
    private double longestFrame() {
        var frames = new FrameSource(setup.get(Keys.PACING), setup.get(Keys.JITTER), setup.get(Keys.SEED), List.of());
        double longest = 0;
        for (int i = 0; i < SAMPLED_FRAMES && frames.next(0, Double.MAX_VALUE); i++) {
            longest = Math.max(longest, frames.length());
        }
        return longest
                + setup.get(Keys.STALLS).stream()
                        .mapToDouble(Stall::length)
                        .max()
                        .orElse(0);
    }

    private String motion(String dt) {
        return String.join("\n", setup.builtInListing(dt, true)) + "\n"
                + setup.world().contactRule();
    }

    private static List<Statement> parse(String rule) {
        return Rule.parse(rule).script().handlers().get(0).body();
    }

    private static void add(List<Statement> statements, String... lines) {
        statements.addAll(parse(String.join("\n", lines)));
    }

    private void repeatWhile(String test) {
        condition = ((Statement.Assign) parse("holds = " + test).get(0)).value();
    }

    private void chooseFields() {
        Set<String> used = names(false);
        known.forEach((name, value) -> {
            if (used.contains(name)) {
                settings.put(name, value);
            }
        });
        double[] start = setup.world().start();
        for (int slot = 0; slot < Slot.BLOCK.size(); slot++) {
            if (slot <= Slot.Y || used.contains(Slot.BLOCK.get(slot))) {
                state.put(Slot.BLOCK.get(slot), start[slot]);
            }
        }
    }

    /** The names that the code assigns, and unless {@code onlyAssigned} those that it reads. */
    Set<String> names(boolean onlyAssigned) {
        var names = new HashSet<String>();
        for (List<Statement> part : List.of(opening, steps)) {
            names.addAll(RulePlan.names(part, onlyAssigned));
        }
        return names;
    }

    boolean isField(String name) {
        return settings.containsKey(name) || state.containsKey(name);
    }

    boolean usesTick() {
        return !Double.isNaN(tick);
    }
}
