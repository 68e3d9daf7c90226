package dtlab.core.experiment.listing;

/** A component of Cocos Creator 3, in TypeScript. */
final class CocosWriter extends ScriptWriter {
    CocosWriter() {
        super("cocos", "typescript", "    ");
    }

    @Override
    String file(UpdatePlan plan) {
        return """
                import { _decorator, Component } from 'cc';
                const { ccclass, property } = _decorator;

                @ccclass('Block')
                export class Block extends Component {
                """
                + fields(plan.settings, "    @property NAME = VALUE;", "", name -> name)
                + fields(plan.state, "    private NAME = VALUE;", "", name -> name)
                + "\n    update(dt: number) {\n"
                + body(plan, 2)
                + "        this.node.setPosition(this.x, this.y);\n    }\n}\n";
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
