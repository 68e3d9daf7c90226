package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Names;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What Cocos and a plain page have in common: the language, and keys that come as events. */
abstract class JavaScriptTranslator extends RuleTranslator {
    private static final String TAKEN =
            "arguments await case catch debugger default delete enum eval export extends finally in instanceof"
                    + " interface null package super this throw try typeof with yield Math lerp clamp moveToward held pressed released update ";

    private final Set<Builtin> called = EnumSet.noneOf(Builtin.class);

    JavaScriptTranslator(ScriptWriter writer, Rule rule, SceneValues scene, String taken) {
        super(writer, rule, scene, TAKEN + taken);
    }

    /** What a key event gives for a button. */
    abstract String keyCode(String button);

    @Override
    final String dt() {
        return "dt";
    }

    @Override
    final Expr position(String axis) {
        return code(axis);
    }

    @Override
    final String pointZero() {
        return "";
    }

    @Override
    final String local(boolean isFlag, boolean isChanged) {
        return isChanged ? "let " : writer.declaration();
    }

    @Override
    final String withOperators(String code) {
        return code.replace(" == ", " === ").replace(" != ", " !== ");
    }

    @Override
    final Expr arithmetic(Expr left, String operator, Expr right) {
        return joined(left, operator, right);
    }

    @Override
    Expr call(Builtin function, List<Expr> arguments) {
        called.add(function);
        return switch (function) {
            case ROUND -> called("Math.round", arguments);
            case LERP, CLAMP -> called(function.spelling, arguments);
            case MOVE_TOWARDS -> called("moveToward", arguments);
            default -> super.call(function, arguments);
        };
    }

    /** Whether the code written so far calls a function. */
    final boolean calls(Builtin function) {
        return called.contains(function);
    }

    /** The line that defines {@code moveToward}, if the code written so far calls it. */
    final String moveToward(String type) {
        return calls(Builtin.MOVE_TOWARDS)
                ? "const moveToward = (a: T, b: T, most: T) => Math.abs(b - a) <= most ? b : a + Math.sign(b - a) * most;\n"
                        .replace(": T", type)
                : "";
    }

    @Override
    final String key(String button, KeyRead.Phase phase) {
        return member(Names.of(phase)) + ".has(" + keyCode(button) + ")";
    }

    /** A line for each set of keys that the rule needs: {@code held}, and those that last one frame. The pattern has {@code NAME}. */
    final String keySets(String pattern, boolean withHeld) {
        return Arrays.stream(KeyRead.Phase.values())
                .filter(phase -> phase == KeyRead.Phase.HELD ? withHeld && !plan.keys.isEmpty() : reads(phase))
                .map(phase -> pattern.replace("NAME", Names.of(phase)) + "\n")
                .collect(Collectors.joining());
    }

    /** What a key event does, given the code for its key. */
    final String onKey(boolean down, String key, String indent) {
        String held = member("held");
        String edge = down
                ? reads(KeyRead.Phase.PRESSED)
                        ? indent + "if (!" + held + ".has(" + key + ")) " + member("pressed") + ".add(" + key + ");\n"
                        : ""
                : reads(KeyRead.Phase.RELEASED) ? indent + member("released") + ".add(" + key + ");\n" : "";
        return edge + indent + held + (down ? ".add(" : ".delete(") + key + ");\n";
    }

    private boolean reads(KeyRead.Phase phase) {
        return plan.keys.values().stream().anyMatch(key -> key.phase() == phase);
    }
}
