package dtlab.core.experiment.listing;

/** A component of Cocos Creator 3, in TypeScript. */
final class CocosWriter extends ScriptWriter {
    CocosWriter() {
        super("cocos", "typescript", "    ");
    }

    @Override
    String file(UpdatePlan plan) {
        return file(
                "",
                "ccclass, property",
                fields(plan.settings, "    @property NAME = VALUE;", "", name -> name)
                        + fields(plan.state, "    private NAME = VALUE;", "", name -> name),
                "",
                body(plan, 2) + "        this.node.setPosition(this.x, this.y);\n");
    }

    /** As {@link UnityWriter#file(String, String, String, String)}. Each of the further imports follows a comma. */
    static String file(String imports, String decorators, String fields, String start, String body) {
        return "import { _decorator, Component" + imports + " } from 'cc';\n"
                + "const { " + decorators + " } = _decorator;\n\n"
                + "@ccclass('Block')\nexport class Block extends Component {\n"
                + paragraph(fields)
                + (start.isEmpty() ? "" : "    start() {\n" + start + "    }\n\n")
                + "    update(dt: number) {\n" + body + "    }\n}\n";
    }

    /** Cocos takes a frame of more than a second for a usual one, and no clamp brings its length back. */
    @Override
    boolean passesOn(double frame, double clamp) {
        return frame <= 1;
    }

    @Override
    String variable(String name, UpdatePlan plan) {
        return plan.isField(name) ? "this." + name : name;
    }
}
