package dtlab.core.experiment;

import dtlab.core.text.BilingualText;
import dtlab.core.text.Text;
import java.util.List;

/**
 * How an experiment is shown. None of it changes a result.
 *
 * @param hint the line above the lanes that says what to try, or empty
 * @param link where to read more, or empty. It is only ever shown and copied, never opened.
 * @param plots the names of the {@link dtlab.core.experiment.run.Signal}s that are plotted against time
 */
public record Presentation(Text title, Text hint, Layout layout, List<String> plots, SweepPlan sweep, String link) {
    public static final Presentation PLAIN =
            new Presentation(Text.EMPTY, Text.EMPTY, Layout.ROWS, List.of(), SweepPlan.NONE, "");

    public Presentation {
        plots = plots.stream().distinct().toList();
    }

    public Presentation withTitle(Text words) {
        return new Presentation(BilingualText.of(words), hint, layout, plots, sweep, link);
    }

    public Presentation withHint(Text words) {
        return new Presentation(title, BilingualText.of(words), layout, plots, sweep, link);
    }

    public Presentation withLayout(Layout value) {
        return new Presentation(title, hint, value, plots, sweep, link);
    }

    public Presentation withPlots(List<String> names) {
        return new Presentation(title, hint, layout, names, sweep, link);
    }

    public Presentation withLink(String address) {
        return new Presentation(title, hint, layout, plots, sweep, address);
    }

    public Presentation withSweep(SweepPlan plan) {
        return new Presentation(title, hint, layout, plots, plan, link);
    }
}
