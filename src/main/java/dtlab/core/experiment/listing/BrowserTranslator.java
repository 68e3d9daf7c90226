package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.script.Builtin;
import dtlab.core.script.rule.Rule;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rule as plain JavaScript, with a loop of its own that measures dt. The block is the globals x and y. */
final class BrowserTranslator extends JavaScriptTranslator {
    private static final String LOOP = """
            let lastFrameTime = performance.now();
            function onFrame(frameTime) {
              update((frameTime - lastFrameTime) / 1000);
              lastFrameTime = frameTime;
              requestAnimationFrame(onFrame);
            }
            requestAnimationFrame(onFrame);
            """;

    BrowserTranslator(Rule rule, SceneValues scene) {
        super(new BrowserWriter(), rule, scene, "window document top location performance lastFrameTime onFrame");
    }

    @Override
    String file() {
        String start = body(plan.start, 0);
        String update = body(plan.update, 1) + keySets("  NAME.clear();", false);
        String position = plan.fields.values().stream()
                .filter(field -> RulePlan.isPosition(field.name()))
                .map(field -> "let " + field.name() + " = " + firstValue(field) + ";\n")
                .collect(Collectors.joining());
        String helpers = (calls(Builtin.LERP) ? "const lerp = (a, b, weight) => a + (b - a) * weight;\n" : "")
                + (calls(Builtin.CLAMP) ? "const clamp = (a, low, high) => Math.max(low, Math.min(high, a));\n" : "")
                + moveToward("");
        return Stream.of(
                                helpers,
                                position
                                        + fields("", "let NAME = VALUE;", "let NAME = VALUE;")
                                        + keySets("const NAME = new Set();", true)
                                        + start,
                                "function update(dt) {\n" + update + "}\n",
                                plan.keys.isEmpty() ? "" : listener(true) + listener(false))
                        .map(ScriptWriter::paragraph)
                        .collect(Collectors.joining())
                + LOOP;
    }

    private String listener(boolean down) {
        return "addEventListener('" + (down ? "keydown" : "keyup") + "', event => {\n" + onKey(down, "event.code", "  ")
                + "});\n";
    }

    @Override
    String keyCode(String button) {
        return switch (button) {
            case "jump" -> "'Space'";
            case "fire" -> "'KeyF'";
            default -> "'Arrow" + Character.toUpperCase(button.charAt(0)) + button.substring(1) + "'";
        };
    }
}
