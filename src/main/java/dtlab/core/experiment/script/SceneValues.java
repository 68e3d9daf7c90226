package dtlab.core.experiment.script;

import dtlab.core.scene.Slot;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.SettableFields;
import dtlab.core.script.play.Situation;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A scene's params and starting values, by the names that rules have for them. They reach a script's fields of those names. */
public record SceneValues(Map<String, Double> values) {
    /** What a name gets in a script whose language or engine has a use for the name itself. */
    public static final String RENAMED = "Value";

    /** A field whose value is this close to the scene's, against its size, has the scene's value rounded. */
    private static final double ROUNDED = 1e-4;

    private static final int REHEARSAL_FRAMES = 60;

    /** Whether a script's name spells a rule's, as {@code wall_at} does {@code wallAt}. */
    public static boolean spells(String inScript, String inRule) {
        String name = Names.fold(inRule.replace(".", ""));
        return Names.fold(inScript).equals(name) || Names.fold(inScript).equals(Names.fold(name + RENAMED));
    }

    /** Whether a script that starts one of these with this value means a number of its own, as a rule's start block does. */
    public boolean isOwn(String name, double first) {
        double given = values.getOrDefault(name, 0.0);
        return first != 0 && Math.abs(first - given) > ROUNDED * Math.abs(given);
    }

    /** A script that takes the place of a rule with these variables. Fails with the script's own line if it cannot start. */
    public LaneScript adopt(ScriptFile file, List<String> variables) {
        var own = new TreeMap<String, Object>();
        firstValues(file)
                .forEach((field, first) -> values.keySet().forEach(name -> {
                    if (spells(field, name) && first instanceof Number number && isOwn(name, number.doubleValue())) {
                        own.put(field, number.doubleValue());
                    }
                }));
        return LaneScript.asRule(file, own, variables);
    }

    /** Such a script with other text. A field that followed the scene goes on doing so until its first value is changed. */
    public LaneScript revise(LaneScript old, String source) {
        LaneScript fresh = adopt(old.file().withSource(source), old.shows());
        Map<String, Object> before = firstValues(old.file());
        var own = new TreeMap<>(fresh.fields());
        own.entrySet()
                .removeIf(field -> !old.fields().containsKey(field.getKey())
                        && field.getValue().equals(before.get(field.getKey())));
        return fresh.withFields(own);
    }

    /** How a script starts in the scene. */
    public Situation situationOf(LaneScript script) {
        Map<String, Object> first = firstValues(script.file());
        var fields = new TreeMap<String, Object>();
        for (String field : SettableFields.names(script.file())) {
            Object own = first.get(field);
            if (own instanceof Double unset && unset.isNaN()) {
                fields.put(field, 0.0);
            }
            values.forEach((name, value) -> {
                // Many objects have an x, so that name is given a value only where it needs another.
                boolean needless = own instanceof Number number
                        ? number.doubleValue() == value
                        : name.equals("x") || name.equals("y");
                if (spells(field, name) && !needless) {
                    fields.put(field, own instanceof Boolean ? (Object) (value != 0) : (Object) value);
                }
            });
        }
        for (int axis = Slot.X; axis <= Slot.Y; axis++) {
            double start = values.getOrDefault(Slot.BLOCK.get(axis), 0.0);
            if (start != 0) {
                fields.put(Situation.NODE_START.get(axis), start);
            }
        }
        script.fields().forEach((field, value) -> {
            if (value.equals(first.get(field))) {
                fields.remove(field);
            } else if (!value.equals(0.0) || !fields.containsKey(field)) {
                // A 0 gives way to the scene's value here as it does in the script's text.
                fields.put(field, value);
            }
        });
        return Situation.PLAIN.withFields(fields);
    }

    /**
     * Plays a script for a second. Fails with the script's own line if it does not end, or if it counts with a name that
     * nothing declares, which a game's script would get a stand-in for.
     */
    public void rehearse(LaneScript script) {
        Situation situation = situationOf(script);
        var play = new Playthrough(script.file(), situation);
        for (int frame = 0; frame < REHEARSAL_FRAMES; frame++) {
            play.frame(1.0 / REHEARSAL_FRAMES, List.of());
        }
        Guesses guesses = play.run().guesses();
        script.file().compiled().tree().walk(node -> {
            if (node instanceof Expression.Name name
                    && guesses.named().get(name.name()) instanceof StandIn
                    && guesses.made().containsKey(name.name())) {
                throw name.span().error("lanescript.undeclared", Names.quote(name.name()));
            }
        });
    }

    /** NaN for a field that is left for the engine's inspector to set. */
    private static Map<String, Object> firstValues(ScriptFile file) {
        Interpreter run = new Playthrough(file, Situation.PLAIN).run();
        var values = new LinkedHashMap<>(run.firstValues());
        values.replaceAll((name, value) ->
                value instanceof Number && run.guesses().made().containsKey(name) ? (Object) Double.NaN : value);
        return values;
    }
}
