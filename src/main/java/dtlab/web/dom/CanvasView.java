package dtlab.web.dom;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DisplayList;
import dtlab.core.draw.surface.Pen;
import dtlab.core.text.Text;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * A picture that fills the size that a style sheet gives it, and repaints only what has changed. Its painter covers it
 * all. Call {@link #show} from a painter of the {@link Pulse}, which a change of size wakes.
 */
public final class CanvasView {
    /** While a run plays, a screen reader's words are renewed this often. */
    private static final int PLAYING_MILLIS = 1000;

    /** While it is paused they follow this soon, which keeps them out of the frames of a drag. */
    private static final int PAUSED_MILLIS = 200;

    private final PageContext context;
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.element("canvas", "");
    private final HTMLElement element;
    private @Nullable Box size;
    private Object shownSubject = List.of();
    private Object shownLook = List.of();
    private @Nullable DisplayList shown;
    private @Nullable CanvasSurface surface;
    private Supplier<Text> description = () -> Text.EMPTY;
    private boolean describing;

    public CanvasView(PageContext context, String classes) {
        this.context = context;
        element = Dom.div("picture " + classes, canvas);
        canvas.setAttribute("aria-hidden", "true");
        Dom.onResize(element, () -> {
            size = null;
            context.pulse().wake();
        });
        // A browser that is short of graphics memory may wipe a canvas.
        Dom.on(canvas, "contextrestored", () -> {
            shownLook = List.of();
            context.pulse().wake();
        });
    }

    public HTMLElement element() {
        return element;
    }

    /** The picture's box in CSS pixels. It has no area while the picture is hidden. */
    public Box box() {
        if (size == null) {
            size = new Box(0, 0, element.getClientWidth(), element.getClientHeight());
        }
        return size;
    }

    /** For a picture that code lays out inside its parent. */
    public void place(Box box) {
        var style = element.getStyle();
        style.setProperty("left", box.x() + "px");
        style.setProperty("top", box.y() + "px");
        style.setProperty("width", box.width() + "px");
        style.setProperty("height", box.height() + "px");
        size = new Box(0, 0, box.width(), box.height());
    }

    /** Says what the picture shows. */
    public void describe(Supplier<Text> words) {
        description = words;
        if (!element.hasAttribute("role")) {
            element.setAttribute("role", "img");
            showDescription();
        } else if (!describing) {
            describing = true;
            Window.setTimeout(
                    () -> {
                        describing = false;
                        showDescription();
                    },
                    context.session().playback().playing().get() ? PLAYING_MILLIS : PAUSED_MILLIS);
        }
    }

    private void showDescription() {
        element.setAttribute("aria-label", context.say(description.get()));
    }

    /** Paints, unless the same subject is already shown at this size and in this look. Says whether it did. */
    public boolean show(Object subject, BiConsumer<Pen, Box> painter) {
        Box box = box();
        double density = Window.current().getDevicePixelRatio();
        Object look = List.of(context.dark().get(), context.lang().get(), box, density);
        boolean sameLook = look.equals(shownLook);
        if ((sameLook && subject.equals(shownSubject)) || box.width() < 1 || box.height() < 1) {
            return false;
        }
        var picture = new DisplayList(Fonts::width);
        painter.accept(new Pen(picture, context.drawStyle()), box);
        if (sameLook && shown != null && surface != null) {
            picture.paintOver(shown, surface);
        } else {
            surface = new CanvasSurface(canvas, box, density);
            picture.paint(surface);
        }
        shown = picture;
        shownSubject = subject;
        shownLook = look;
        return true;
    }
}
