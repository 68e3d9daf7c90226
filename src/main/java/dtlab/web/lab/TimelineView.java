package dtlab.web.lab;

import dtlab.core.draw.FoldedTime;
import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.TimelineModel;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Stall;
import dtlab.web.dom.CanvasView;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * The timeline. A clear range input lies over its picture and scrubs, by pointer, key or screen reader. Each stall's
 * handle is a button above that, which can be dragged, moved with the arrow keys, and removed.
 */
final class TimelineView {
    private static final int POSITIONS = 1000;

    /** A file may list thousands of stalls. Those past this many are drawn, but have no button. */
    private static final int MOST_HANDLES = 32;

    private final PageContext context;
    private final Session session;
    private final TimelineModel model;
    private final CanvasView picture;
    private final CanvasView clock;
    private final HTMLInputElement range = Dom.input("range", "");
    private final HTMLElement playhead = Dom.div("playhead");
    private final List<HTMLElement> handles = new ArrayList<>();
    private final HTMLElement element;
    private DoubleConsumer onDrag = x -> {};
    private boolean rangeIsStale = true;

    TimelineView(PageContext context) {
        this.context = context;
        session = context.session();
        picture = new CanvasView(context, "");
        clock = new CanvasView(context, "clock");
        model = new TimelineModel(session, picture::box);
        element = Dom.div("timeline", picture.element(), playhead, range);
        range.setName("time");
        range.setAttribute("max", String.valueOf(POSITIONS));
        context.attribute(range, "aria-label", Message.of("ui.timeline"));
        Dom.on(range, "input", this::scrub);
        Dom.on(range, "focus", this::moveRange);
        // A press where the input last was would otherwise be no change to it.
        Dom.on(range, "pointerdown", this::moveRange);
        Dom.listen(range, "keydown", (KeyboardEvent event) -> stepByKey(event));
        Observable.watch(() -> rangeIsStale = true, session.playback().playhead(), session.prepared(), context.lang());
        context.pulse().paints(this::paint);
        context.pulse().wakeOn(session.stalls().chosen(), session.playback().held());
    }

    HTMLElement element() {
        return element;
    }

    HTMLElement clock() {
        return clock.element();
    }

    private void scrub() {
        FoldedTime time = session.prepared().get().time();
        int position = Integer.parseInt(range.getValue());
        session.playback().playing().set(false);
        session.playback()
                .seek(
                        position == POSITIONS
                                ? session.playback().duration()
                                : time.real(time.watchLength() * position / POSITIONS));
    }

    /** The arrows go from frame to frame. The input itself handles Home, End and the page keys. */
    private void stepByKey(KeyboardEvent event) {
        int direction = Arrows.direction(event);
        if (direction == 0) {
            moveRange();
        } else {
            event.preventDefault();
            session.display().step(direction);
        }
    }

    private void moveRange() {
        FoldedTime time = session.prepared().get().time();
        range.setValue(Numbers.fixed(POSITIONS * time.watch(session.playback().now()) / time.watchLength(), 0));
        range.setAttribute("aria-valuetext", context.say(model.description()));
        rangeIsStale = false;
    }

    private boolean paint() {
        boolean shown = session.status().get() == RunStatus.READY
                && !session.playback().held().get();
        Dom.setClass(element, "blank", !shown);
        String time = model.time();
        Text caption = model.timeCaption();
        // A canvas, because text that changed in every frame would have the page laid out again.
        clock.show(List.of(time, caption), model::paintClock);
        if (!shown || picture.box().width() < 1) {
            return false;
        }
        TimelinePainter painter = model.painter();
        if (picture.show(model.subject(), (pen, box) -> model.paint(pen))) {
            placeHandles(painter);
        }
        playhead.getStyle()
                .setProperty(
                        "transform",
                        "translateX(" + (int) painter.xOf(session.playback().now()) + "px)");
        if (rangeIsStale && !session.playback().playing().get()) {
            moveRange();
        }
        return false;
    }

    private void placeHandles(TimelinePainter painter) {
        List<Stall> stalls = session.stalls().all();
        int count = Math.min(MOST_HANDLES, stalls.size());
        while (handles.size() > count) {
            handles.remove(handles.size() - 1).delete();
        }
        while (handles.size() < count) {
            handles.add(handle(handles.size()));
        }
        for (int i = 0; i < count; i++) {
            Stall stall = stalls.get(i);
            Box box = painter.handle(stall);
            HTMLElement handle = handles.get(i);
            handle.getStyle().setProperty("left", box.x() + "px");
            handle.getStyle().setProperty("width", box.width() + "px");
            handle.setAttribute(
                    "aria-label", context.say(Message.of("live.stall", Numbers.span(stall.length()), stall.at())));
        }
    }

    private HTMLElement handle(int index) {
        HTMLElement handle = Dom.element("button", "stall").withAttr("type", "button");
        Dom.listen(handle, "pointerdown", (MouseEvent event) -> {
            capture(handle, event);
            // The button is taller than the handle that is drawn, for a finger's sake.
            double middle =
                    model.painter().handle(session.stalls().all().get(index)).centreY();
            onDrag = model.press(xOf(event), middle);
        });
        Dom.listen(handle, "pointermove", (MouseEvent event) -> onDrag.accept(xOf(event)));
        for (String end : List.of("pointerup", "pointercancel")) {
            Dom.on(handle, end, () -> {
                onDrag = x -> {};
                session.document().endGesture();
            });
        }
        Dom.listen(handle, "keydown", (KeyboardEvent event) -> editByKey(index, event));
        element.appendChild(handle);
        return handle;
    }

    private void editByKey(int index, KeyboardEvent event) {
        int direction = Arrows.direction(event);
        if (direction != 0) {
            event.preventDefault();
            session.stalls().choose(index);
            session.stalls().nudge(direction);
        } else if (event.getKey().equals("Delete") || event.getKey().equals("Backspace")) {
            event.preventDefault();
            range.focus();
            session.stalls().choose(index);
            session.stalls().remove();
        }
    }

    private double xOf(MouseEvent event) {
        return event.getClientX() - element.getBoundingClientRect().getLeft();
    }

    @JSBody(
            params = {"element", "event"},
            script = "element.setPointerCapture(event.pointerId);")
    private static native void capture(HTMLElement element, MouseEvent event);
}
