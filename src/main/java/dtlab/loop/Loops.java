package dtlab.loop;

import dtlab.text.Names;
import java.util.List;

/** Every loop, in the order that menus show them. */
public final class Loops {
    public static final LoopKind DEFAULT = new DtScaled();

    public static final List<LoopKind> ALL =
            List.of(new PerFrame(), DEFAULT, new StepFactor(), new FixedStep(), new SemiFixed(), new Compensator());

    private Loops() {}

    public static LoopKind named(String name) {
        return Names.pick(name, ALL, LoopKind::name, "noun.loop");
    }
}
