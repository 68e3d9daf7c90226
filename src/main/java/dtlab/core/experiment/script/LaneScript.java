package dtlab.core.experiment.script;

import dtlab.core.loop.LoopKind;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.MonoGame;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An engine script with all that a lane needs to run it the same way every time. */
public final class LaneScript {
    /** A lane records at most this many of a script's variables. */
    public static final int MOST_SHOWN = 24;

    private static final Pattern OWN_STEP =
            Pattern.compile("(?m)^[^/\n]*?\\b(IsFixedTimeStep\\s*=\\s*false|TargetElapsedTime\\s*=[^=])");

    private final String name;
    private final ScriptFile file;
    private final Staging staging;
    private final List<String> shows;
    private final boolean asRule;
    private final boolean usesTicks;
    private final boolean ownsItsStep;
    private final Map<String, Subject> subjects = new HashMap<>();
    private @Nullable FirstFrames firstFrames;

    /**
     * @param name its file's name, or empty
     * @param shows the variables that a lane records, by the names of {@link Playthrough#variables}, the most telling first
     */
    public LaneScript(String name, ScriptFile file, Staging staging, List<String> shows) {
        this(name, file, staging, shows, false);
    }

    private LaneScript(String name, ScriptFile file, Staging staging, List<String> shows, boolean asRule) {
        this.asRule = asRule;
        this.name = name;
        this.file = file;
        this.staging = staging;
        this.shows = shows.stream().distinct().toList();
        usesTicks = !asRule && NameHints.has(file.source(), "fixedupdate physics body");
        ownsItsStep =
                loop() instanceof MonoGame && OWN_STEP.matcher(file.source()).find();
    }

    /**
     * A script that takes the steps of its lane's scene, as a rule would.
     *
     * @param fields the values that the script keeps although the scene has others by the same names
     * @param shows the variables of the rule that it stands for
     */
    public static LaneScript asRule(ScriptFile file, Map<String, Object> fields, List<String> shows) {
        return new LaneScript("", file, Staging.PLAIN.with(Situation.PLAIN.withFields(fields)), shows, true);
    }

    /** Whether it stands for a rule. Otherwise it brings its own world, loop and picture. */
    public boolean isAsRule() {
        return asRule;
    }

    public String name() {
        return name;
    }

    public ScriptFile file() {
        return file;
    }

    public String source() {
        return file.source();
    }

    public Staging staging() {
        return staging;
    }

    public Map<String, Object> fields() {
        return staging.situation().fields();
    }

    public List<String> shows() {
        return shows;
    }

    /** Its file's name, or else its language's. */
    public String title() {
        return name.isEmpty() ? file.language().title() : name.substring(name.lastIndexOf('/') + 1);
    }

    public LoopKind loop() {
        return asRule ? Loops.DEFAULT : Loops.named(file.engine().loop());
    }

    /** The settings of its engine's loop that its text makes. A MonoGame script that sets its own step is given every frame, and counts its steps itself. */
    public Map<String, Double> loopOptions() {
        return ownsItsStep ? Map.of("IsFixedTimeStep", 0.0) : Map.of();
    }

    /** Whether its text names a fixed callback or a body, so that its lane is about the engine's ticks. */
    public boolean usesTicks() {
        return usesTicks;
    }

    /** Other text, played and shown in the same way. Fails with an {@link InputError} that names the line. */
    public LaneScript withSource(String source) {
        return new LaneScript(name, file.withSource(source), staging, shows, asRule);
    }

    public LaneScript withFields(Map<String, Object> fields) {
        return new LaneScript(name, file, staging.with(staging.situation().withFields(fields)), shows, asRule);
    }

    public LaneScript withKeys(List<KeyHold> keys) {
        return new LaneScript(name, file, new Staging(staging.situation(), keys), shows, asRule);
    }

    /** What a lane draws of it. {@code watch} is the user's choice of focus, or empty. */
    public synchronized Subject subject(String watch) {
        return subjects.computeIfAbsent(watch, first -> Subject.of(this, watch));
    }

    /** It is worked out by playing the script, once. */
    public synchronized FirstFrames firstFrames() {
        if (firstFrames == null) {
            try {
                firstFrames = FirstFrames.of(file, staging, shows);
            } catch (InputError error) {
                throw blamed(error);
            }
        }
        return firstFrames;
    }

    /** An error of the script, said so that its line is not taken for one of the experiment's file. */
    public InputError blamed(InputError error) {
        return blamed(title(), error);
    }

    public static InputError blamed(String title, InputError error) {
        return error.line() == 0
                ? new InputError("lanescript.error", Names.quote(title), error.reason())
                : new InputError("lanescript.error.line", Names.quote(title), error.reason(), error.line());
    }

    private List<Object> identity() {
        return List.of(
                name, file.source(), file.language().name(), file.engine().name(), staging, shows, asRule);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LaneScript script && identity().equals(script.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    @Override
    public String toString() {
        return title() + " " + staging + " " + shows;
    }
}
