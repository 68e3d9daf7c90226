package dtlab.core.script.value;

import dtlab.core.script.frame.Hazard;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Decides what stand-ins are worth in one run, and remembers each guess, so that the check can report it or try the opposite. */
public final class Guesses {

    /** The question whether there is ground under a body. */
    public static final String FLOOR = "floor";

    /** The question whether unknown things stand close by, where they may be in range. */
    public static final String NEARBY = "nearby";

    private static final double NEARER = 10;

    /** For a name that suggests no number. */
    private static final double USUAL_NUMBER = 5;

    /** A question asked this often in one frame is a loop's, and is answered each way in turn so that the loop ends. */
    private static final int MOST_QUESTIONS = 2000;

    private final ScriptContext context;
    private final Set<String> flipped;
    private final Map<String, Object> given;
    private final Map<String, Object> made = new LinkedHashMap<>();
    private final Map<String, Boolean> questions = new LinkedHashMap<>();
    private final Map<String, Boolean> events = new HashMap<>();
    private final Map<String, Object> named = new LinkedHashMap<>();
    private final Set<String> driven = new LinkedHashSet<>();
    private boolean isMoment;
    private int asked;

    /** {@code flipped} are the questions to answer the other way, and {@code given} the user's values by name. */
    public Guesses(ScriptContext context, Set<String> flipped, Map<String, Object> given) {
        this.context = context;
        this.flipped = flipped;
        this.given = given;
    }

    /** Starts a frame. An event that is flipped happens only in the frame that is the {@code moment}. */
    public void begin(boolean moment) {
        isMoment = moment;
        asked = 0;
    }

    /** The value of an unknown name: the same each time. The type is the declared one, or empty. */
    public Object standIn(String name, String type) {
        Object found = named.get(name);
        if (found == null) {
            found = improve(new StandIn(name, name, null), type);
            named.put(name, found);
        }
        return found;
    }

    /** The user's value for a stand-in, or the engine's guess, or one of its declared type; else the stand-in itself. */
    public Object improve(StandIn unknown, String type) {
        Object value = given.containsKey(unknown.path()) ? given.get(unknown.path()) : given.get(unknown.name());
        if (value != null) {
            made.put(unknown.path(), value);
            return context.semantics().convert(context, type, value);
        }
        value = context.engine().guess(context, unknown, type);
        if (value != null) {
            made.putIfAbsent(unknown.path(), value instanceof Vec vector ? vector.copy() : value);
            return value;
        } else if (unknown.isFrameTime()) {
            return unknown;
        } else if (Semantics.isInteger(type)) {
            return context.semantics().whole(Math.ceil(number(unknown)));
        }
        return Semantics.isFloat(type) ? (Object) number(unknown) : unknown;
    }

    double number(StandIn unknown) {
        if (unknown.isFrameTime()) {
            made.putIfAbsent(unknown.path(), "dt");
            return context.clock().dt();
        } else if (Double.isNaN(unknown.number)) {
            double hinted = NameHints.number(unknown.path(), unknown.name());
            boolean isPlace = hinted >= NameHints.FAR && NameHints.isPosition(unknown.name());
            unknown.number =
                    Double.isNaN(hinted) ? USUAL_NUMBER : isPlace && decide(NEARBY, false) ? hinted / NEARER : hinted;
            made.putIfAbsent(unknown.path(), unknown.number);
        }
        if (unknown.path().endsWith(")") || unknown.path().contains("().")) {
            context.note(Hazard.GUESS);
        }
        return unknown.number;
    }

    public boolean isTrue(StandIn unknown) {
        Boolean usual = questions.get(unknown.path());
        if (usual == null) {
            usual = NameHints.isUsuallyTrue(unknown.name(), unknown.isResult());
            events.put(unknown.path(), !usual && NameHints.isEvent(unknown.name()));
        }
        return decide(unknown.path(), usual);
    }

    /** Whether a stand-in equals a value. It equals nil where it would count as false. */
    public boolean isEqual(StandIn unknown, Object other) {
        if (other == Nil.NIL || other instanceof Boolean) {
            return isTrue(unknown) == other.equals(true);
        } else if (other instanceof StandIn second && second.path().equals(unknown.path())) {
            return true;
        } else if (other instanceof StandIn second && isConstant(second) && isConstant(unknown)) {
            return false;
        }
        String shown = other instanceof StandIn second ? second.path() : context.text(other);
        String question = unknown.path() + " == " + Names.quote(shown);
        Boolean usual = questions.get(question);
        return decide(
                question,
                usual != null ? usual : NameHints.isPlaying(other instanceof StandIn second ? second.name() : shown));
    }

    /** Whether it is named as a member of an enum is, so that it equals no other. */
    private static boolean isConstant(StandIn unknown) {
        return !unknown.isResult()
                && !unknown.name().isEmpty()
                && Character.isUpperCase(unknown.name().charAt(0))
                && !NameHints.has(unknown.name(), "current")
                && !NameHints.fold(unknown.name()).endsWith("state");
    }

    /** Answers a question that the script alone does not settle, such as {@link #FLOOR}. The check may try the other answer. */
    public boolean decide(String question, boolean usual) {
        questions.putIfAbsent(question, usual);
        if (++asked > MOST_QUESTIONS) {
            return asked % 2 == 0;
        }
        boolean flips = flipped.contains(question) && (isMoment || !events.getOrDefault(question, false));
        return usual != flips;
    }

    /** As {@link #decide}, for something that does not usually happen and then lasts one frame, such as a collision. */
    public boolean happens(String event) {
        events.put(event, true);
        return decide(event, false);
    }

    /** Records a value that an engine's model has made up. */
    public void assume(String what, Object value) {
        made.putIfAbsent(what, value);
    }

    /** The methods that dtlab calls once in a frame, in place of code in another file. */
    public Set<String> driven() {
        return driven;
    }

    /** Each guessed value by its path. */
    public Map<String, Object> made() {
        return made;
    }

    /** Each question that was asked, with its usual answer. */
    public Map<String, Boolean> questions() {
        return questions;
    }

    /** The stand-ins for unknown names, which the script may have stored things in. */
    public Map<String, Object> named() {
        return named;
    }
}
