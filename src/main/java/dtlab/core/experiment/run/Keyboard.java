package dtlab.core.experiment.run;

import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.settings.InputMode;
import dtlab.core.math.Instants;
import dtlab.core.scene.Slot;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.play.KeyHold;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The presses of a game, which can be asked about in any order, and added to while it is played. */
final class Keyboard {
    private static final int BUTTONS = KeyPress.Button.values().length;

    /** For each button its presses in order, each as its start and the latest end among it and those before. */
    private final List<List<double[]>> byRealTime = noSpans();

    private final List<List<double[]>> byGameTime = noSpans();

    /** The same presses, and those of a script that is being played, by the names that scripts have for keys. */
    private final List<KeyHold> named = new ArrayList<>();

    Keyboard(List<KeyPress> presses) {
        for (KeyPress press : presses) {
            namesOf(press.button())
                    .forEach(key -> named.add(new KeyHold(key, press.at(), press.at() + press.length())));
        }
        presses.stream().sorted(Comparator.comparingDouble(KeyPress::at)).forEach(press -> {
            begin(of(byRealTime, press.button()), press.at());
            end(of(byRealTime, press.button()), press.at() + press.length());
        });
        presses.stream().sorted(Comparator.comparingDouble(KeyPress::gameAt)).forEach(press -> {
            begin(of(byGameTime, press.button()), press.gameAt());
            end(of(byGameTime, press.button()), press.gameAt() + press.gameLength());
        });
    }

    private static List<List<double[]>> noSpans() {
        return Stream.<List<double[]>>generate(ArrayList::new).limit(BUTTONS).toList();
    }

    private static List<String> namesOf(KeyPress.Button button) {
        return switch (button) {
            case LEFT -> List.of("left", "a");
            case RIGHT -> List.of("right", "d");
            case UP -> List.of("up", "w");
            case JUMP -> List.of("jump", "space");
            case FIRE -> List.of("fire", KeyInput.MOUSE);
        };
    }

    List<KeyHold> named() {
        return named;
    }

    /**
     * The keys that a script finds down at a frame's start: those pressed here, or if there are none, the {@code staged} ones. A tap since the frame {@code before} counts as down.
     */
    List<String> downIn(List<KeyHold> staged, double before, double start) {
        List<KeyHold> holds = named.isEmpty() ? staged : named;
        var keys = new ArrayList<>(KeyHold.downAt(holds, start));
        for (KeyHold hold : holds) {
            if (!Instants.reached(before + 1e-9, hold.from())
                    && hold.until() <= start + 1e-9
                    && !keys.contains(hold.key())) {
                keys.add(hold.key());
            }
        }
        return keys;
    }

    /** Begins a press, which lasts until {@link #up}. */
    void down(KeyPress press) {
        begin(of(byRealTime, press.button()), press.at());
        begin(of(byGameTime, press.button()), press.gameAt());
    }

    /** Ends the newest press of its button. */
    void up(KeyPress press) {
        end(of(byRealTime, press.button()), press.at() + press.length());
        end(of(byGameTime, press.button()), press.gameAt() + press.gameLength());
    }

    private static void begin(List<double[]> spans, double at) {
        spans.add(new double[] {at, Double.MAX_VALUE});
    }

    private static void end(List<double[]> spans, double at) {
        double earlier = spans.size() > 1 ? spans.get(spans.size() - 2)[1] : 0;
        spans.get(spans.size() - 1)[1] = Math.max(earlier, at);
    }

    @SuppressWarnings("EnumOrdinal") // the buttons are declared in the order of their slots
    private static List<double[]> of(List<List<double[]>> spans, KeyPress.Button button) {
        return spans.get(button.ordinal());
    }

    /**
     * Writes the keys into a state, as read at {@code now} after a last look at {@code before}. A frame reads at its
     * end what happened before then; a step reads at its start, including that very instant. A tap between two looks
     * counts as down for one of them.
     */
    void read(double[] state, InputMode mode, double before, double now) {
        for (int button = 0; button < BUTTONS; button++) {
            List<double[]> list = (mode == InputMode.FRAME ? byRealTime : byGameTime).get(button);
            int seen = begun(list, mode, now);
            boolean fresh = seen > begun(list, mode, before);
            double end = seen == 0 ? -Double.MAX_VALUE : list.get(seen - 1)[1];
            boolean held = mode == InputMode.FRAME ? Instants.reached(end, now) : !Instants.reached(now, end);
            state[Slot.LEFT + button] = fresh || (seen > 0 && held) ? 1 : 0;
            if (Slot.LEFT + button == Slot.JUMP) {
                state[Slot.JUMP_PRESSED] = fresh ? 1 : 0;
            }
        }
    }

    private static int begun(List<double[]> list, InputMode mode, double time) {
        int low = 0;
        int high = list.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            double at = list.get(middle)[0];
            if (mode == InputMode.FRAME ? !Instants.reached(at, time) : Instants.reached(time, at)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
