package dtlab.core.experiment.listing;

import java.util.List;

/** A {@code MonoBehaviour}. The scene's pixels become units at Unity's usual 100 to one. */
final class UnityWriter extends ScriptWriter {
    /** Unity cuts a longer frame to this. */
    private static final double LONGEST_FRAME = 0.3333333;

    UnityWriter() {
        super("unity", "csharp", "    ");
    }

    @Override
    String file(UpdatePlan plan) {
        return file(
                fields(plan.settings, "    public float NAME = VALUE;", "f", name -> name)
                        + fields(plan.state, "    float NAME = VALUE;", "f", name -> name),
                plan.usesTick() && plan.tick != engine().tickSeconds()
                        ? "        Time.fixedDeltaTime = " + number(plan.tick, "f") + ";\n"
                        : "",
                plan.usesTick() ? "FixedUpdate" : "Update",
                (changesDt(plan) ? "        float dt = Time.deltaTime;\n" : "")
                        + body(plan, 2)
                        + "        transform.position = new Vector2(x, y) / 100;\n");
    }

    /** Each part is whole lines, already indented. The fields and the start may be empty. */
    static String file(String fields, String start, String callback, String body) {
        return "using UnityEngine;\n\npublic class Block : MonoBehaviour\n{\n"
                + paragraph(fields)
                + (start.isEmpty() ? "" : "    void Start()\n    {\n" + start + "    }\n\n")
                + "    void " + callback + "()\n    {\n" + body + "    }\n}\n";
    }

    private static boolean changesDt(UpdatePlan plan) {
        return plan.names(true).contains("dt");
    }

    @Override
    boolean passesOn(double frame, double clamp) {
        return Math.min(frame, clamp) <= LONGEST_FRAME;
    }

    @Override
    boolean canTick(double size, double frame) {
        return size <= LONGEST_FRAME;
    }

    @Override
    String tickOption() {
        return "fixedDeltaTime";
    }

    @Override
    String variable(String name, UpdatePlan plan) {
        return !name.equals("dt") || changesDt(plan)
                ? name
                : plan.usesTick() ? "Time.fixedDeltaTime" : "Time.deltaTime";
    }

    @Override
    String function(String name) {
        return "Mathf." + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    @Override
    String declaration() {
        return "float ";
    }

    @Override
    List<String> opening(String keyword, String condition) {
        return List.of(keyword + " (" + condition + ")", "{");
    }

    @Override
    List<String> otherwise(String condition) {
        return List.of("}", condition.isEmpty() ? "else" : "else if (" + condition + ")", "{");
    }
}
