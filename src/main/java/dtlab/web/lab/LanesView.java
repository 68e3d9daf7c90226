package dtlab.web.lab;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.player.LanesModel;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.web.dom.CanvasView;
import dtlab.web.dom.Dom;
import dtlab.web.dom.Fonts;
import dtlab.web.dom.PageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The lanes, each on its own canvas. A click or the arrow keys choose one. They fill the size that a style sheet gives them. */
public final class LanesView {
    private final PageContext context;
    private final Session session;
    private final LanesModel model;
    private final HTMLElement panels = Dom.div("panels");
    private final HTMLElement element;
    private final List<CanvasView> pictures = new ArrayList<>();
    private final Value<Boolean> asking = new Value<>(false);
    private final Value<Set<Part>> hidden = new Value<>(Set.of());
    private @Nullable Box size;
    private List<Box> places = List.of();

    public LanesView(PageContext context) {
        this.context = context;
        session = context.session();
        model = new LanesModel(session, Fonts::measuringPen);
        element = Dom.div("lanes", panels, new RunCover(context).element()).withAttr("role", "group");
        element.setTabIndex(0);
        Dom.onResize(element, () -> {
            size = null;
            context.pulse().wake();
        });
        context.pulse().paints(this::paint);
        context.pulse().wakeOn(asking, hidden);
        // Not with the playhead: a screen reader would start reading again in every frame.
        Observable.watch(
                this::summarise,
                session.status(),
                session.chosenLane(),
                session.playback().playing(),
                context.lang());
        Dom.on(element, "focus", this::summarise);
        Dom.listen(element, "click", (MouseEvent event) -> {
            var corner = element.getBoundingClientRect();
            model.laneAt(event.getClientX() - corner.getLeft(), event.getClientY() - corner.getTop())
                    .ifPresent(session.chosenLane()::set);
        });
        Dom.listen(element, "keydown", (KeyboardEvent event) -> chooseByKey(event));
    }

    public HTMLElement element() {
        return element;
    }

    /** Whether a lesson is asking for a prediction, so that the lanes must give nothing away. */
    public Value<Boolean> asking() {
        return asking;
    }

    /** The words and numbers to leave out. */
    public Value<Set<Part>> hidden() {
        return hidden;
    }

    private void summarise() {
        boolean secret = asking.get() && session.status().get() == RunStatus.READY;
        element.setAttribute("aria-label", context.say(secret ? Message.of("ui.keys.lanes") : model.summary()));
    }

    private void chooseByKey(KeyboardEvent event) {
        int direction = Arrows.direction(event);
        if (direction != 0 && !session.game().running().get()) {
            event.preventDefault();
            session.display().chooseNeighbour(direction);
        }
    }

    private boolean paint() {
        if (size == null) {
            size = new Box(0, 0, element.getClientWidth(), element.getClientHeight());
        }
        boolean ready = session.status().get() == RunStatus.READY;
        Dom.showIf(panels, ready);
        if (!ready || size.width() < 1 || size.height() < 1) {
            return false;
        }
        boolean easing = model.ease();
        LanesPainter lanes = model.painter(options(), size, context.drawStyle());
        place(lanes.panels().stream().map(LanesPainter.Panel::box).toList());
        boolean marksChoice = pictures.size() > 1 && !hidden.get().containsAll(Part.ALL);
        for (int i = 0; i < pictures.size(); i++) {
            List<LaneMoment> moments =
                    lanes.momentsAt(lanes.panels().get(i), session.playback().now());
            boolean chosen = marksChoice && i == session.laneIndex();
            if (pictures.get(i).show(List.of(moments, lanes, chosen), model.panel(lanes, moments, chosen))) {
                pictures.get(i).describe(() -> LanesModel.describe(moments));
            }
        }
        return easing;
    }

    private LaneOptions options() {
        LaneOptions options = model.options(asking.get());
        return hidden.get().isEmpty()
                ? options
                : options.withParts(options.parts().stream()
                        .filter(part -> !hidden.get().contains(part))
                        .collect(Collectors.toSet()));
    }

    private void place(List<Box> boxes) {
        if (boxes.equals(places)) {
            return;
        }
        places = boxes;
        while (pictures.size() > boxes.size()) {
            pictures.remove(pictures.size() - 1).element().delete();
        }
        while (pictures.size() < boxes.size()) {
            var picture = new CanvasView(context, "lane");
            pictures.add(picture);
            panels.appendChild(picture.element());
        }
        for (int i = 0; i < boxes.size(); i++) {
            pictures.get(i).place(boxes.get(i));
        }
    }
}
