package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import java.util.List;

/** A rule as a {@code MonoBehaviour} that moves its own transform. */
final class UnityTranslator extends RuleTranslator {
    private static final String TAKEN =
            "abstract as base bool byte case catch char checked decimal default delegate enum event explicit"
                    + " extern finally fixed foreach implicit in interface internal is lock long namespace null object operator out params"
                    + " ref sealed short sizeof string struct this throw try typeof uint ulong unsafe using virtual volatile"
                    + " transform name tag enabled gameObject pos Time Input Mathf Random Block Start Update";

    /** Whether the function that is being written works on a copy of the position. */
    private boolean copies;

    UnityTranslator(Rule rule, SceneValues scene) {
        super(new UnityWriter(), rule, scene, TAKEN);
    }

    @Override
    String file() {
        return UnityWriter.file(
                fields("    ", "public TYPE NAME = VALUE;", "TYPE NAME = VALUE;"),
                function(plan.start),
                "Update",
                function(plan.update));
    }

    /** C# cannot assign one number of a transform's position. */
    private String function(List<Statement> statements) {
        copies = RulePlan.assignments(statements).stream()
                .anyMatch(assign ->
                        RulePlan.isPosition(assign.name()) && !assign.operator().matches("[-+]="));
        String body = body(statements, 2);
        return copies
                ? "        Vector3 pos = transform.position;\n" + body + "        transform.position = pos;\n"
                : body;
    }

    @Override
    String move(String axis, String operator, Expr value) {
        if (copies) {
            return super.move(axis, operator, value);
        }
        String direction = axis.equals("x") ? "Vector3.right" : "Vector3.up";
        boolean isProduct =
                value instanceof Expr.Chain chain && chain.operators().stream().allMatch("*/"::contains);
        return writer.assignment(
                "transform.position",
                operator,
                isProduct ? direction + " * " + print(value) : print(joined(code(direction), "*", value)));
    }

    @Override
    Expr position(String axis) {
        return code((copies ? "pos." : "transform.position.") + axis);
    }

    @Override
    String dt() {
        return "Time.deltaTime";
    }

    @Override
    String key(String button, KeyRead.Phase phase) {
        String getter = switch (phase) {
            case HELD -> "GetKey";
            case PRESSED -> "GetKeyDown";
            case RELEASED -> "GetKeyUp";
        };
        String code = switch (button) {
            case "left" -> "LeftArrow";
            case "right" -> "RightArrow";
            case "up" -> "UpArrow";
            case "jump" -> "Space";
            default -> "F";
        };
        return "Input." + getter + "(KeyCode." + code + ")";
    }

    @Override
    String pointZero() {
        return "f";
    }

    @Override
    String local(boolean isFlag, boolean isChanged) {
        return isFlag ? "bool " : writer.declaration();
    }

    @Override
    Expr usualLerp(List<Expr> arguments) {
        return call(Builtin.CLAMPED_LERP, arguments);
    }

    @Override
    Expr call(Builtin function, List<Expr> arguments) {
        return switch (function) {
            case CLAMPED_LERP, SIGN_OR_ONE, ROUND_TO_EVEN -> called(function.spelling, arguments);
            case LERP -> called("Mathf.LerpUnclamped", arguments);
            case MOVE_TOWARDS -> called("Mathf.MoveTowards", arguments);
            // Mathf.Sign takes 0 for positive.
            case SIGN -> called("(float)System.Math.Sign", arguments);
            case TRUNC -> called("System.MathF.Truncate", arguments);
            case RANDOM -> code("Random.value");
            default -> super.call(function, arguments);
        };
    }
}
