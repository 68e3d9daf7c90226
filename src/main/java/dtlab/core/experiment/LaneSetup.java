package dtlab.core.experiment;

import dtlab.core.experiment.script.CallbackLines;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.script.Subject;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.StepFactorScope;
import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlanner;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.engine.EngineCallback;
import dtlab.core.scene.Notation;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.Numbers;
import dtlab.core.text.Strings;
import dtlab.core.time.FrameSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All that one lane runs with: the scene, and its own settings over those at the top. */
public record LaneSetup(Scene scene, Settings settings) {
    public <T> T get(Key<T> key) {
        return settings.get(key);
    }

    public LoopKind loop() {
        return get(Keys.LOOP);
    }

    /** Empty if the loop is no engine. */
    public Optional<EngineChoice> engine() {
        return EngineChoice.of(settings);
    }

    /** Whether a setting makes any difference to this lane. */
    public boolean reads(Key<?> key) {
        return key.appliesTo(scene, settings);
    }

    /** A script that brings its own world. */
    public Optional<LaneScript> script() {
        return settings.standaloneScript();
    }

    /** A script that takes the scene's steps in a rule's place. */
    public Optional<LaneScript> scriptedRule() {
        return get(Keys.SCRIPT).filter(LaneScript::isAsRule);
    }

    /** What the lane draws of its script; empty if it has none. */
    public Optional<Subject> subject() {
        return script().map(script -> script.subject(get(Keys.WATCH)));
    }

    /** Whether the user's code takes the scene's steps, in dtlab's language or in an engine's. */
    public boolean hasRule() {
        return !get(Keys.RULE).isBlank() || scriptedRule().isPresent();
    }

    /** The variables that the lane's rule assigns, or that its script shows. */
    public List<String> variables() {
        return get(Keys.SCRIPT)
                .map(LaneScript::shows)
                .orElseGet(() -> get(Keys.RULE).variables());
    }

    /** Whether its rule draws random numbers. */
    public boolean usesRandom() {
        return scriptedRule()
                .map(script -> NameHints.has(script.source(), "random randf randi"))
                .orElseGet(() -> get(Keys.RULE).script().usesRandom());
    }

    /**
     * Whether the lane's steps are an engine's ticks and its rule names an engine's callbacks. Then only the rule's fixed
     * callback runs in a step, and the others run once after a frame's steps.
     */
    public boolean splitsCallbacks() {
        return !get(Keys.RULE).script().language().engine().isEmpty()
                && engine().filter(choice -> choice.callback() == Callback.FIXED && choice.offers(Callback.UPDATE))
                        .isPresent();
    }

    /** Whether the lane shows one variable against time, as the free scene does. */
    public boolean watches() {
        return reads(Keys.WATCH);
    }

    /** The variable shown: as set, or else x or y if the rule assigns it, or else the last one that it assigns. For a script it is the first that it shows. */
    public String watched() {
        if (get(Keys.WATCH).isEmpty() && script().isPresent()) {
            return script().get().shows().stream().findFirst().orElse("x");
        }
        List<String> assigned = variables();
        String standard = assigned.isEmpty() || assigned.contains("x")
                ? "x"
                : assigned.contains("y") ? "y" : assigned.get(assigned.size() - 1);
        return get(Keys.WATCH).isEmpty() ? standard : get(Keys.WATCH);
    }

    /** Fails, with a line and a column, if a rule reads a name that this scene does not have. */
    public void check(Rule rule) {
        program(rule);
    }

    public Program program(Rule rule) {
        World world = world();
        return Program.of(
                rule.script(),
                new Program.Scope(
                        world.slotNames(),
                        Arrays.stream(world.start()).boxed().toList(),
                        constants(world),
                        get(Keys.DESIGN_FPS),
                        get(Keys.SEED)));
    }

    /** The scene's params and the numbers derived from them, by the names that code reads. */
    public Map<String, Double> constants(World world) {
        var constants = new TreeMap<>(world.constants());
        scene.params().forEach(param -> constants.put(param.name(), param.in(get(Keys.PARAMS))));
        return constants;
    }

    /** What the scene gives a script that stands for a rule. */
    public SceneValues sceneValues() {
        World world = world();
        Map<String, Double> values = constants(world);
        values.put(Keys.DESIGN_FPS.name(), get(Keys.DESIGN_FPS));
        double[] start = world.start();
        List<String> slots = world.slotNames();
        IntStream.range(0, slots.size())
                .filter(slot -> world.keys().isEmpty() || slot < Slot.LEFT || slot >= Slot.AFTER_KEYS)
                .forEach(slot -> values.put(slots.get(slot), start[slot]));
        return new SceneValues(values);
    }

    /** The lane's rule or script as it was written, or else its built-in listing. */
    public String code() {
        return get(Keys.SCRIPT)
                .map(LaneScript::source)
                .orElseGet(() -> hasRule() ? get(Keys.RULE).source() : String.join("\n", listing()));
    }

    /**
     * Sets the params and starting values that the lane's code uses, so that it needs no scene. It goes ahead of the code
     * on the first line, so that line numbers stay the same. Keys stay unset, for the check to press.
     */
    public String standalonePrefix() {
        Rule rule = Rule.parse(code());
        World world = world();
        Map<String, Double> given = constants(world);
        double[] start = world.start();
        List<String> slots = world.slotNames();
        IntStream.range(0, slots.size())
                .filter(i -> i >= Slot.FIRST_OWN || start[i] != 0)
                .forEach(i -> given.put(slots.get(i), start[i]));
        rule.script().keyReads().forEach(key -> given.remove(key.variable()));
        given.keySet()
                .removeIf(name -> !Slot.BLOCK.contains(name)
                        && rule.script().reads().stream()
                                .noneMatch(read -> read.equals(name) || read.endsWith("." + name)));
        String values = given.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + Numbers.exact(entry.getValue()))
                .collect(Collectors.joining("; "));
        boolean ownUnit =
                get(Keys.DESIGN_FPS) != Settings.NONE.get(Keys.DESIGN_FPS).doubleValue()
                        && rule.script().reads().contains("step")
                        && !rule.variables().contains("step");
        return (values.isEmpty() ? "" : "start { " + values + " } ")
                + (ownUnit ? "step = dt * " + Numbers.exact(get(Keys.DESIGN_FPS)) + "; " : "");
    }

    public DisplayMode display() {
        return reads(Keys.DISPLAY) ? get(Keys.DISPLAY) : DisplayMode.LATEST;
    }

    public World world() {
        return settings.world(scene);
    }

    public FrameSource frameSource() {
        return new FrameSource(get(Keys.PACING), get(Keys.JITTER), get(Keys.SEED), get(Keys.STALLS));
    }

    public FramePlanner planner() {
        return new FramePlanner(
                frameSource(),
                get(Keys.CLOCK).create(get(Keys.UPTIME), get(Keys.CLOCK_JUMPS), get(Keys.BUGS)),
                get(Keys.CLAMP),
                get(Keys.TIME_SCALE),
                createLoop(),
                get(Keys.STEP_COST));
    }

    /** The lane's loop, which waits if its script caps the frame rate. */
    public Loop createLoop() {
        Loop loop = loop().create(loopSettings());
        double cap = script().map(script -> script.firstFrames().frameCap()).orElse(Double.POSITIVE_INFINITY);
        return Double.isInfinite(cap) ? loop : loop().capped(loop, cap);
    }

    public LoopSettings loopSettings() {
        engine().ifPresent(EngineChoice::hook);
        return new LoopSettings(
                get(Keys.DESIGN_FPS), get(Keys.STEP), get(Keys.MAX_STEPS), get(Keys.CALLBACK), get(Keys.ENGINE));
    }

    /** Whether velocities change by a design frame's worth in every step, whatever its size. */
    public boolean acceleratesPerFrame() {
        return reads(Keys.SCALES) && get(Keys.SCALES) == StepFactorScope.POSITION;
    }

    /** The lines that this lane runs in each step. */
    public List<String> listing() {
        if (scriptedRule().isPresent()) {
            return CallbackLines.of(scriptedRule().get().file());
        } else if (hasRule() || script().isPresent()) {
            return Strings.lines(code().stripTrailing()).toList();
        }
        Optional<EngineCallback> hook =
                engine().filter(EngineChoice::isPossible).map(EngineChoice::hook);
        List<String> lines = builtInListing(hook.map(EngineCallback::time).orElse("dt"), false);
        return hook.map(callback -> callback.annotate(lines)).orElse(lines);
    }

    /** The scene's motion. {@code dt} is the code for a step's seconds, in a loop that counts them. */
    public List<String> builtInListing(String dt, boolean namesParams) {
        var perFrame = new Notation.Style(get(Keys.DESIGN_FPS), "", namesParams);
        Notation.Style style = switch (loop().timeBasis()) {
            case FRAME -> perFrame;
            case SECOND -> new Notation.Style(1, dt, namesParams);
            case DESIGN_FRAME -> new Notation.Style(get(Keys.DESIGN_FPS), "step", namesParams);
        };
        return world().listingTemplate()
                .listing(get(Keys.INTEGRATOR), new Notation(style, acceleratesPerFrame() ? perFrame : style));
    }
}
