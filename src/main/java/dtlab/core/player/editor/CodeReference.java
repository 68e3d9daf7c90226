package dtlab.core.player.editor;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a lane's editor tells of the language that it is in. */
public final class CodeReference {
    /** Some pieces of code, and what they mean. */
    public record Entry(List<String> code, Text meaning) {}

    public record Section(Text title, List<Entry> entries) {}

    private CodeReference() {}

    /** The rule language with the names of the lane's scene, or how a script stands for a rule. Nothing for a script from a game. */
    public static List<Section> of(LaneSetup lane) {
        if (lane.script().isPresent()) {
            return List.of();
        }
        return lane.scriptedRule().isPresent()
                ? List.of(script(lane))
                : List.of(names(lane), statements(), functions(), operators());
    }

    private static Section names(LaneSetup lane) {
        World world = lane.world();
        var own = new ArrayList<>(lane.constants(world).keySet());
        world.slotNames().stream()
                .filter(name -> !Slot.WITH_KEYS.contains(name))
                .forEach(own::add);
        boolean isGame = !world.keys().isEmpty();
        return section(
                "names",
                entry("block", Slot.BLOCK),
                entry("dt", "dt"),
                entry("t", "t"),
                entry("step", "step"),
                entry("scene", own),
                entry("keys", isGame ? Slot.WITH_KEYS.subList(Slot.LEFT, Slot.JUMP_PRESSED) : List.of()),
                entry("pressed", isGame ? List.of(Slot.WITH_KEYS.get(Slot.JUMP_PRESSED)) : List.of()),
                entry("pi", "PI"),
                entry("variable", "timer += dt"));
    }

    private static Section statements() {
        return section(
                "statements",
                entry("start", "start { y = 100 }"),
                entry("update", "update { x += 90 * dt }"),
                entry("assign", "=", "+=", "-=", "*=", "/=", "%=", "++", "--"),
                entry("if", "if (y < 0) { y = 0 } else { vy -= dt }"),
                entry("comment", "// …", "# …", "/* … */"));
    }

    private static Section functions() {
        return section(
                "functions",
                entry("minmax", "min(a, b)", "max(a, b)"),
                entry("clamp", "clamp(a, low, high)"),
                entry("lerp", "lerp(a, b, w)"),
                entry("toward", "move_toward(a, b, d)"),
                entry("power", "sqrt(a)", "pow(a, b)"),
                entry("exp", "exp(a)", "log(a)"),
                entry("trig", "sin(a)", "cos(a)"),
                entry("abs", "abs(a)", "sign(a)"),
                entry("round", "floor(a)", "ceil(a)", "round(a)", "trunc(a)"),
                entry("random", "random()"));
    }

    private static Section operators() {
        return section(
                "operators",
                entry("arithmetic", "+", "-", "*", "/", "%", "**"),
                entry("compare", "<", "<=", ">", ">=", "==", "!="),
                entry("logic", "&&", "||", "!", "true", "false"),
                entry("choose", "test ? a : b"),
                entry("bits", "&", "|", "^", "~", "<<", ">>"));
    }

    private static Section script(LaneSetup lane) {
        Entry block = switch (lane.scriptedRule().orElseThrow().file().engine().name()) {
            case "unity" -> entry("inEngine.node", "transform.position");
            case "cocos" -> entry("inEngine.node", "this.node.position");
            case "godot" -> entry("inEngine.down", "position");
            default -> entry("inEngine.globals", "x", "y");
        };
        List<String> given = lane.sceneValues().values().entrySet().stream()
                .filter(value -> Slot.BLOCK.indexOf(value.getKey()) > Slot.Y || !Slot.BLOCK.contains(value.getKey()))
                .map(value -> value.getKey() + " = " + Numbers.brief(value.getValue()))
                .toList();
        return section(
                "script",
                block,
                entry("inEngine.given", given),
                entry(
                        "inEngine.shown",
                        lane.variables().stream()
                                .filter(name -> !Slot.BLOCK.contains(name))
                                .toList()));
    }

    private static Section section(String name, Entry... entries) {
        return new Section(
                Message.of("reference.section." + name),
                Stream.of(entries).filter(entry -> !entry.code().isEmpty()).toList());
    }

    private static Entry entry(String name, String... code) {
        return entry(name, List.of(code));
    }

    private static Entry entry(String name, List<String> code) {
        return new Entry(List.copyOf(code), Message.of("reference." + name));
    }
}
