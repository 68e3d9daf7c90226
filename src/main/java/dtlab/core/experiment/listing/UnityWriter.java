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
        String start = plan.usesTick() && plan.tick != engine().tickSeconds()
                ? "    void Start()\n    {\n        Time.fixedDeltaTime = " + number(plan.tick, "f") + ";\n    }\n\n"
                : "";
        return "using UnityEngine;\n\npublic class Block : MonoBehaviour\n{\n"
                + fields(plan.settings, "    public float NAME = VALUE;", "f", name -> name)
                + fields(plan.state, "    float NAME = VALUE;", "f", name -> name)
                + "\n" + start
                + "    void " + (plan.usesTick() ? "FixedUpdate" : "Update") + "()\n    {\n"
                + (changesDt(plan) ? "        float dt = Time.deltaTime;\n" : "")
                + body(plan, 2)
                + "        transform.position = new Vector2(x, y) / 100;\n    }\n}\n";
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
}
