package dtlab.core.experiment;

import dtlab.core.experiment.scenery.Thing;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Text;
import java.util.List;

/**
 * How an experiment is shown. None of it changes a result.
 *
 * @param hint the line above the lanes that says what to try, or empty
 * @param link where to read more, or empty. It is only ever shown and copied, never opened.
 * @param plots the names of the {@link dtlab.core.experiment.run.Signal}s that are plotted against time
 * @param scenery what the stage shows in place of the scene's own picture, from back to front; or nothing
 */
public record Presentation(
        Text title,
        Text hint,
        Layout layout,
        ViewKind view,
        List<String> plots,
        SweepPlan sweep,
        String link,
        List<Thing> scenery) {
    public static final Presentation PLAIN = new Presentation(
            Text.EMPTY, Text.EMPTY, Layout.AUTO, ViewKind.STAGE, List.of(), SweepPlan.NONE, "", List.of());

    public Presentation {
        plots = plots.stream().distinct().toList();
        scenery = List.copyOf(scenery);
    }

    public Presentation withTitle(Text words) {
        return new Presentation(BilingualText.of(words), hint, layout, view, plots, sweep, link, scenery);
    }

    public Presentation withHint(Text words) {
        return new Presentation(title, BilingualText.of(words), layout, view, plots, sweep, link, scenery);
    }

    public Presentation withLayout(Layout value) {
        return new Presentation(title, hint, value, view, plots, sweep, link, scenery);
    }

    public Presentation withView(ViewKind value) {
        return new Presentation(title, hint, layout, value, plots, sweep, link, scenery);
    }

    public Presentation withPlots(List<String> names) {
        return new Presentation(title, hint, layout, view, names, sweep, link, scenery);
    }

    public Presentation withLink(String address) {
        return new Presentation(title, hint, layout, view, plots, sweep, address, scenery);
    }

    public Presentation withSweep(SweepPlan plan) {
        return new Presentation(title, hint, layout, view, plots, plan, link, scenery);
    }

    public Presentation withScenery(List<Thing> things) {
        return new Presentation(title, hint, layout, view, plots, sweep, link, things);
    }
}
