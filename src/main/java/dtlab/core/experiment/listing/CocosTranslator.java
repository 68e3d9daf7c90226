package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import java.util.List;
import java.util.Locale;

/** A rule as a component of Cocos Creator 3 that moves its own node. */
final class CocosTranslator extends JavaScriptTranslator {
    private static final String INDENT = "        ";

    CocosTranslator(Rule rule, SceneValues scene) {
        super(new CocosWriter(), rule, scene, "node name uuid enabled start destroy schedule math input");
    }

    @Override
    String file() {
        String start = function(plan.start) + (plan.keys.isEmpty() ? "" : listener(true) + listener(false));
        String update = function(plan.update) + keySets(INDENT + "this.NAME.clear();", false);
        String fields = fields("    ", "@property NAME = VALUE;", "private NAME = VALUE;")
                + keySets("    private NAME = new Set<KeyCode>();", true);
        String file = CocosWriter.file(
                (plan.keys.isEmpty() ? "" : ", EventKeyboard, Input, input, KeyCode")
                        + (calls(Builtin.LERP) || calls(Builtin.CLAMP) ? ", math" : ""),
                fields.contains("@property") ? "ccclass, property" : "ccclass",
                fields,
                start,
                update);
        return file + (calls(Builtin.MOVE_TOWARDS) ? "\n" + moveToward(": number") : "");
    }

    private String function(List<Statement> statements) {
        boolean moves = RulePlan.names(statements, true).stream().anyMatch(RulePlan::isPosition);
        boolean looks = RulePlan.names(statements, false).stream().anyMatch(RulePlan::isPosition);
        return (looks ? INDENT + (moves ? "let" : "const") + " { x, y } = this.node.position;\n" : "")
                + body(statements, 2)
                + (moves ? INDENT + "this.node.setPosition(x, y);\n" : "");
    }

    private String listener(boolean down) {
        return INDENT + "input.on(Input.EventType." + (down ? "KEY_DOWN" : "KEY_UP") + ", (event: EventKeyboard) => {\n"
                + onKey(down, "event.keyCode", INDENT + "    ") + INDENT + "});\n";
    }

    @Override
    String member(String identifier) {
        return "this." + identifier;
    }

    @Override
    String keyCode(String button) {
        return "KeyCode."
                + (button.equals("jump")
                        ? "SPACE"
                        : button.equals("fire") ? "KEY_F" : "ARROW_" + button.toUpperCase(Locale.ROOT));
    }

    @Override
    Expr call(Builtin function, List<Expr> arguments) {
        Expr plain = super.call(function, arguments);
        return function == Builtin.LERP || function == Builtin.CLAMP ? code("math." + print(plain)) : plain;
    }
}
