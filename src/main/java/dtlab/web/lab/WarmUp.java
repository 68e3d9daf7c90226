package dtlab.web.lab;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Session;
import dtlab.core.player.SliderRehearsal;
import dtlab.core.player.SliderSetting;
import dtlab.web.dom.PageContext;
import java.util.List;
import org.teavm.jso.browser.Window;

/** Rehearses the FPS slider once a page is up. A browser runs code several times slower until it has compiled it. */
public final class WarmUp {
    private static final int FIRST_MILLIS = 300;
    private static final int BETWEEN_MILLIS = 60;
    private static final int STRIDE = 2;

    /** A dearer experiment would take the time of frames, and its own run has warmed the code. */
    private static final double MOST_SECONDS = 0.02;

    private WarmUp() {}

    public static void start(PageContext context) {
        Window.setTimeout(
                () -> context.session().whenSettled(failure -> {
                    Experiment shown = context.session().experiment();
                    if (failure.isEmpty() && context.session().costOf(shown).seconds() < MOST_SECONDS) {
                        move(new SliderRehearsal(new Session(shown, context.scheduler())), 0);
                    }
                }),
                FIRST_MILLIS);
    }

    private static void move(SliderRehearsal rehearsal, int stop) {
        List<Double> stops = SliderSetting.FPS.stops();
        if (stop < stops.size()) {
            rehearsal.move(SliderSetting.FPS, stops.get(stop));
            Window.setTimeout(() -> move(rehearsal, stop + STRIDE), BETWEEN_MILLIS);
        }
    }
}
