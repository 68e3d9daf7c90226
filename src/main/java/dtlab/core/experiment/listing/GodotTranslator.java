package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.rule.Rule;
import java.util.List;

/** A rule as the script of a {@code Node2D}. Godot's y points down, so it is the rule's with the other sign. */
final class GodotTranslator extends RuleTranslator {
    private static final String TAKEN =
            "and as assert await elif enum extends in is match not null or pass preload self signal super when"
                    + " position rotation scale skew transform name owner visible material modulate ready velocity"
                    + " min max abs sign floor ceil round sqrt exp log pow sin cos lerp clamp move_toward fmod randf seed range";

    GodotTranslator(Rule rule, SceneValues scene) {
        super(new GodotWriter(), rule, scene, TAKEN);
    }

    @Override
    String file() {
        String body = body(plan.update, 1);
        return GodotWriter.file(
                fields("", "@export var NAME := VALUE", "var NAME := VALUE"),
                body(plan.start, 1),
                "_process(delta: float)",
                RulePlan.assignments(plan.update).isEmpty() ? body + "\tpass\n" : body);
    }

    @Override
    String cased(String name) {
        return IndentedWriter.snakeCase(name);
    }

    @Override
    Expr position(String axis) {
        return axis.equals("x") ? code("position.x") : negated(code("position.y"));
    }

    @Override
    String move(String axis, String operator, Expr value) {
        if (axis.equals("x")) {
            return super.move(axis, operator, value);
        }
        String flipped = operator.equals("+=") ? "-=" : operator.equals("-=") ? "+=" : operator;
        return writer.assignment("position.y", flipped, print(operator.equals("=") ? negated(value) : value));
    }

    @Override
    String dt() {
        return "delta";
    }

    @Override
    String key(String button, KeyRead.Phase phase) {
        String getter = switch (phase) {
            case HELD -> "is_action_pressed";
            case PRESSED -> "is_action_just_pressed";
            case RELEASED -> "is_action_just_released";
        };
        return "Input." + getter + "(\"" + (button.equals("jump") || button.equals("fire") ? "" : "ui_") + button
                + "\")";
    }

    @Override
    String pointZero() {
        return ".0";
    }

    @Override
    String local(boolean isFlag, boolean isChanged) {
        return writer.declaration();
    }

    @Override
    String commentMark() {
        return "# ";
    }

    @Override
    String withOperators(String code) {
        return code.replace("&&", "and").replace("||", "or").replaceAll("!(?!=) ?", "not ");
    }

    @Override
    Expr conditional(Expr test, Expr then, Expr otherwise) {
        return code("(" + print(then) + " if " + print(test) + " else " + print(otherwise) + ")");
    }

    @Override
    Expr arithmetic(Expr left, String operator, Expr right) {
        return operator.equals("%") ? called("fmod", List.of(left, right)) : super.arithmetic(left, operator, right);
    }

    @Override
    Expr call(Builtin function, List<Expr> arguments) {
        return switch (function) {
            case TRUNC -> called("float", List.of(called("int", arguments)));
            case RANDOM -> code("randf()");
            default -> super.call(function, arguments);
        };
    }
}
