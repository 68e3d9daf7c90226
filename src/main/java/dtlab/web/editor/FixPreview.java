package dtlab.web.editor;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.experiment.Experiment;
import dtlab.core.player.Session;
import dtlab.core.player.editor.CodeStyles;
import dtlab.core.player.editor.RuleFix;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Value;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.text.Message;
import dtlab.core.text.Strings;
import dtlab.web.dom.CanvasView;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows a fix before it is applied: the old code beside the new, each over the end of its run at three frame rates. */
final class FixPreview {
    private final PageContext context;
    private final List<CanvasView> pictures;
    private final HTMLElement sides = Dom.div("sides");
    private final Value<List<PreparedRun>> runs = new Value<>(List.of());
    private final Job job;

    FixPreview(PageContext context) {
        this.context = context;
        job = context.scheduler().newJob();
        pictures = List.of(new CanvasView(context, ""), new CanvasView(context, ""));
        context.pulse().wakeOn(runs);
    }

    /** {@code apply} runs if the user accepts the fix. */
    void show(RuleFix fix, Optional<SourceLanguage> language, Runnable apply) {
        Session session = context.session();
        Dom.replaceChildren(
                sides,
                side("editor.fix.before", fix.before(), fix.after(), language, pictures.get(0)),
                side("editor.fix.after", fix.after(), fix.before(), language, pictures.get(1)));
        HTMLElement problem = Dom.element("p", "problem");
        var modal = new Modal(context, "fix", Message.of("editor.fix.title"), sides, problem);
        modal.button("accent apply-fix", Message.of("editor.fix.apply"), apply);
        Runnable stopPainting = context.pulse().paints(this::paint);
        modal.whenClosed(() -> {
            stopPainting.run();
            job.cancel();
            runs.set(List.of());
        });
        modal.show(Message.of("ui.cancel"));
        Experiment experiment = session.experiment();
        int lane = session.laneIndex();
        job.start(
                progress -> fix.runs(experiment, lane, progress),
                runs::set,
                error -> Dom.setText(problem, context.say(error)));
    }

    /** Its lines that the other version lacks stand out, and the first of them is scrolled to. */
    private HTMLElement side(
            String titleKey, String code, String other, Optional<SourceLanguage> language, CanvasView picture) {
        Set<String> kept = Strings.lines(other).collect(Collectors.toSet());
        List<String> lines = Strings.lines(code).toList();
        Set<Integer> changed = IntStream.rangeClosed(1, lines.size())
                .filter(line -> !kept.contains(lines.get(line - 1)))
                .boxed()
                .collect(Collectors.toSet());
        CodeLines listing = new CodeLines().show(code, CodeStyles.of(code, language, Optional.empty()), changed);
        HTMLElement field = Dom.div("code-field", listing.element()).withAttr("tabindex", "0");
        changed.stream()
                .min(Integer::compare)
                .ifPresent(line -> Window.setTimeout(() -> field.setScrollTop(listing.topOf(line - 1)), 0));
        picture.describe(() -> Message.of("editor.fix.lanes"));
        picture.element().getStyle().setProperty("visibility", "hidden");
        return Dom.div(
                "", Dom.element("h3", "", Dom.text(context.say(Message.of(titleKey)))), field, picture.element());
    }

    /** Says that nothing moves. */
    private boolean paint() {
        for (int i = 0; i < runs.get().size(); i++) {
            PreparedRun run = runs.get().get(i);
            pictures.get(i).element().getStyle().removeProperty("visibility");
            pictures.get(i).show(run, (pen, box) -> {
                pen.fill(box, pen.palette().panel());
                new LanesPainter(pen, run, RuleFix.laneOptions(run), box)
                        .paint(pen, run.run().duration());
            });
        }
        return false;
    }
}
