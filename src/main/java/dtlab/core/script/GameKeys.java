package dtlab.core.script;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Answers an engine's key reads from a game's keys. A press or a release is a change since the same handler last ran,
 * so each handler remembers the keys in hidden slots of the state.
 */
final class GameKeys {
    private static final List<String> BUTTONS = List.of("left", "right", "up", "jump", "fire");
    private static final Op OFF = new Op.Constant(0);

    private GameKeys() {}

    /** The hidden slots that a script needs in this scope. */
    static List<String> memory(Script script, Program.Scope scope) {
        List<String> buttons = script.keyReads().stream()
                .filter(read ->
                        read.phase() != KeyRead.Phase.HELD && !scope.slots().contains(read.variable()))
                .flatMap(read -> button(read, scope).stream())
                .distinct()
                .toList();
        return IntStream.range(0, script.handlers().size())
                .boxed()
                .flatMap(handler -> buttons.stream().map(button -> remembered(button, handler)))
                .toList();
    }

    /** A read's value in a handler. It is 0 for a key that the scene lacks. */
    static Op value(KeyRead read, int handler, Program.Scope scope, List<String> names) {
        Optional<String> button = button(read, scope);
        if (button.isEmpty()) {
            return OFF;
        }
        int now = names.indexOf(button.get());
        int before = names.indexOf(remembered(button.get(), handler));
        return switch (read.phase()) {
            case HELD -> new Op.Load(now);
            case PRESSED -> before < 0 ? OFF : (s, dt, t) -> s[now] > s[before] ? 1 : 0;
            case RELEASED -> before < 0 ? OFF : (s, dt, t) -> s[now] < s[before] ? 1 : 0;
        };
    }

    /** What a handler does last. */
    static List<Op> remember(int handler, List<String> names) {
        return BUTTONS.stream()
                .filter(button -> names.contains(remembered(button, handler)))
                .<Op>map(button ->
                        new Op.Store(names.indexOf(remembered(button, handler)), new Op.Load(names.indexOf(button))))
                .toList();
    }

    private static Optional<String> button(KeyRead read, Program.Scope scope) {
        return Optional.of(read.button())
                .filter(button -> BUTTONS.contains(button) && scope.slots().contains(button));
    }

    private static String remembered(String button, int handler) {
        return " " + button + " in " + handler;
    }
}
