package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.List;
import java.util.Map;

/**
 * What the window opens with. It equals the example {@code one-jump}, which a test holds. It is built here because
 * loading the YAML reader would delay the first frame.
 */
public final class Opening {
    private Opening() {}

    public static Experiment experiment() {
        Settings top = Settings.NONE.with(Keys.PACING, Pacing.Rate.of(15)).with(Keys.PARAMS, Map.of("speed", 120.0));
        List<Lane> lanes = List.of(
                lane(
                        "per-frame",
                        "Pixels per frame",
                        "每帧固定像素",
                        Settings.NONE.with(Keys.LOOP, Loops.named("per-frame"))),
                lane("dt-scaled", "dt-scaled", "乘以 dt", Settings.NONE),
                lane(
                        "explicit",
                        "Explicit Euler",
                        "显式欧拉",
                        Settings.NONE.with(Keys.INTEGRATOR, Integrators.named("explicit-euler"))),
                lane(
                        "semi-implicit",
                        "Semi-implicit Euler",
                        "半隐式欧拉",
                        Settings.NONE.with(Keys.INTEGRATOR, Integrators.named("semi-implicit-euler"))),
                lane("step-factor", "Step factor", "步长因子", Settings.NONE.with(Keys.LOOP, Loops.named("step-factor"))));
        return Experiment.of(Scenes.named("single-jump"), top, lanes)
                .withPresentation(Presentation.PLAIN
                        .withTitle(new BilingualText("One jump, five game loops", "同一次跳跃，五种游戏循环"))
                        .withHint(new BilingualText(
                                "The dashed arc is the exact answer. Drag the sliders, or inject a stall.",
                                "虚线是精确解。拖动滑块，或者注入一次卡顿试试。")));
    }

    /** A run that costs next to nothing, for a session whose first real experiment is to be computed as a job. */
    public static Experiment blank() {
        return Experiment.of(Scenes.FREE, Settings.NONE, List.of(lane("blank", "", "", Settings.NONE)))
                .withDuration(0.05);
    }

    private static Lane lane(String id, String english, String chinese, Settings own) {
        return new Lane(id, new BilingualText(english, chinese), Text.EMPTY, own);
    }
}
