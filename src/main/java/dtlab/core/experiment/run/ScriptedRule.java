package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.script.UpdateCode;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.play.NodePosition;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptNumber;
import dtlab.core.script.play.Situation;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.vm.Interpreter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An engine script in a rule's place. Each of the lane's steps is one of the script's frames, and around it the scene's slots
 * are handed to the script and read back. One of the engine's units is one pixel.
 */
final class ScriptedRule implements UpdateCode {
    /** What a script calls each of a game's keys, in the order of their slots. */
    static final List<List<String>> KEYS = List.of(
            List.of("left", "a"),
            List.of("right", "d"),
            List.of("up", "w"),
            List.of("jump", "space"),
            List.of("fire", "f", KeyInput.MOUSE));

    private final LaneScript script;
    private final Playthrough play;
    private final Interpreter run;
    private final ExactTicks ticks;
    private final boolean isGame;
    private final double[] sceneStart;
    private final Map<Integer, SharedSlot> shared = new TreeMap<>();

    /** The names of the state's slots. One that starts with a space is the scene's alone. */
    private final List<String> names = new ArrayList<>();

    /** The script's own variables, which follow the scene's slots. */
    private final List<ScriptNumber> own = new ArrayList<>();

    private final Set<String> declared;
    private double realSeconds;

    /** Fails, as {@link #step} does, with an {@link InputError} that has the script's own line. */
    ScriptedRule(LaneSetup setup, World world) {
        script = setup.scriptedRule().orElseThrow();
        SceneValues given = setup.sceneValues();
        play = new Playthrough(script.file(), given.situationOf(script).withSeed(setup.get(Keys.SEED)));
        run = play.run();
        ticks = new ExactTicks(script.file().engine().tickSeconds());
        isGame = !world.keys().isEmpty();
        sceneStart = world.start();
        for (int axis = Slot.X; axis <= Slot.Y; axis++) {
            // A node that was put elsewhere at the start has not been moved by the script.
            if (script.fields().get(Situation.NODE_START.get(axis)) instanceof Number placed) {
                sceneStart[axis] = placed.doubleValue();
            }
        }
        declared = declaredNames();
        for (int slot = 0; slot < sceneStart.length; slot++) {
            names.add(slot < world.slotNames().size() ? world.slotNames().get(slot) : " " + slot);
            if (given.values().containsKey(names.get(slot))) {
                shared.put(slot, share(slot));
            }
        }
        for (String name :
                Stream.concat(script.shows().stream(), declared.stream()).toList()) {
            if (script.shows().contains(name)
                    ? !names.contains(name)
                    : names.stream().noneMatch(known -> SceneValues.spells(name, known))) {
                names.add(name);
                own.add(variable(name, true));
            }
        }
    }

    /** Its fields that hold numbers, and all of its local variables. */
    private Set<String> declaredNames() {
        var found = new LinkedHashSet<>(run.firstValues().keySet());
        script.file().compiled().tree().walk(node -> {
            if (node instanceof Stmt.Declare declare) {
                found.add(declare.target().lastName());
            }
        });
        found.removeIf(name -> name.isEmpty() || name.startsWith(" "));
        return found;
    }

    /** The script's field or global that spells a rule's name, or else such a local variable. */
    private ScriptNumber variable(String name, boolean mayBeLocal) {
        String spelled = declared.contains(name)
                ? name
                : declared.stream()
                        .filter(each -> SceneValues.spells(each, name))
                        .findFirst()
                        .orElse(name);
        int functions = mayBeLocal ? script.file().compiled().functions().size() : 0;
        return ScriptNumber.member(
                run,
                () -> Stream.concat(
                                Stream.concat(play.component().stream(), Stream.of(run.globals()))
                                        .filter(owner -> owner.field(spelled) != null),
                                IntStream.range(0, functions)
                                        .mapToObj(run.roots()::locals)
                                        .filter(locals -> locals != null && locals.part(spelled) != null))
                        .findFirst(),
                spelled);
    }

    private SharedSlot share(int slot) {
        var usual = new ArrayList<ScriptNumber>();
        if (slot <= Slot.Y) {
            play.component()
                    .ifPresent(node ->
                            usual.add(new NodePosition(run, script.file().engine(), node, slot)));
        }
        // Beside a node, a local x is only a copy.
        usual.add(variable(names.get(slot), play.component().isEmpty()));
        var guessed = new ArrayList<ScriptNumber>();
        play.variables().forEach((name, variable) -> {
            if (isVectorPart(name, slot)) {
                boolean flipped = Role.axis(name) == 'y'
                        && NodePosition.pointsDown(script.file().engine());
                ScriptNumber place = flipped ? variable.in(run).negated() : variable.in(run);
                boolean isUnset = place.get() == 0 || run.guesses().made().containsKey(variable.noun());
                if (slot >= Slot.VX && guessed.isEmpty() && isUnset) {
                    place.set(sceneStart[slot]);
                }
                guessed.add(place);
            }
        });
        return new SharedSlot(sceneStart[slot], usual, guessed);
    }

    /** Whether a name such as {@code player.x} or {@code velocity.y} may stand for one of the block's slots. */
    private boolean isVectorPart(String name, int slot) {
        if (slot > Slot.VY || name.equals(names.get(slot))) {
            return false;
        }
        boolean onAxis = Role.axis(name) == (slot % 2 == 0 ? 'x' : 'y');
        return slot <= Slot.Y
                ? onAxis && play.component().isEmpty() && !name.matches("(.*\\.)?v.") && Role.of(name) == Role.POSITION
                : name.endsWith("." + names.get(slot)) || (onAxis && NameHints.has(name, "vel"));
    }

    @Override
    public double[] start() {
        double[] state = Arrays.copyOf(sceneStart, names.size());
        read(state);
        return state;
    }

    /** Says how much real time each of the coming steps stands for. */
    void setRealSeconds(double seconds) {
        realSeconds = seconds;
    }

    @Override
    public void step(double[] state, double dt, double t) {
        shared.forEach((slot, place) -> place.write(state[slot]));
        var down = new ArrayList<String>();
        for (int key = 0; isGame && key < KEYS.size(); key++) {
            down.addAll(state[Slot.LEFT + key] != 0 ? KEYS.get(key) : List.of());
        }
        if (isGame && state[Slot.JUMP_PRESSED] != 0) {
            // The press is new even if the key was down in the step before.
            var before = new ArrayList<>(run.keys().down());
            before.removeAll(KEYS.get(Slot.JUMP - Slot.LEFT));
            run.keys().begin(before);
        }
        // A page has no dt but what it reads off its clock, so that clock keeps the lane's game time.
        play.frame(play.component().isEmpty() ? dt : realSeconds, dt, ticks.in(dt), ticks.step(), down);
        ScriptStepper.checkWork(run);
        read(state);
    }

    private void read(double[] state) {
        shared.forEach((slot, place) -> state[slot] = place.read());
        for (int i = 0; i < own.size(); i++) {
            // A field may hold an infinity on purpose, as the least of no values.
            double value = own.get(i).get();
            if (Double.isFinite(value)) {
                state[sceneStart.length + i] = value;
            }
        }
    }

    /** The name of each slot of the state. */
    List<String> names() {
        return names;
    }

    /** The variables that the script has now, by the rule's names where it has them. */
    Map<String, Double> variables(double[] state) {
        var values = new LinkedHashMap<String, Double>();
        shared.keySet().stream()
                .filter(slot -> slot <= Slot.VY || script.shows().contains(names.get(slot)))
                .forEach(slot -> values.put(names.get(slot), state[slot]));
        for (int i = 0; i < own.size(); i++) {
            if (!Double.isNaN(own.get(i).get())) {
                values.put(names.get(sceneStart.length + i), own.get(i).get());
            }
        }
        return values;
    }

    /** The script as it runs. */
    Interpreter run() {
        return run;
    }
}
