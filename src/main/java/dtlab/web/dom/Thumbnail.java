package dtlab.web.dom;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.ThumbnailPainter;
import dtlab.core.draw.surface.Box;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas on which {@link ThumbnailPainter} paints an example, at the size that a style sheet gives it. */
public final class Thumbnail {
    private final PageContext context;
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.element("canvas", "");
    private final HTMLElement element = Dom.div("picture thumbnail", canvas).withAttr("aria-hidden", "true");
    private List<Object> painted = List.of();

    public Thumbnail(PageContext context) {
        this.context = context;
    }

    /** Paints, unless the run is already shown at this size and in this theme. Says whether it did. */
    public boolean show(PreparedRun run) {
        double width = element.getClientWidth();
        double height = element.getClientHeight();
        double density = Window.current().getDevicePixelRatio();
        List<Object> wanted = List.of(run, context.dark().get(), width, height, density);
        if (width < 1 || height < 1 || wanted.equals(painted)) {
            return false;
        }
        painted = wanted;
        double scale = ThumbnailPainter.scale(width);
        var surface = new CanvasSurface(canvas, new Box(0, 0, width / scale, height / scale), density * scale);
        canvas.getStyle().setProperty("width", "100%");
        canvas.getStyle().setProperty("height", "100%");
        ThumbnailPainter.paint(surface, context.palette(), context.lang().get(), run, width, height);
        return true;
    }

    public HTMLElement element() {
        return element;
    }
}
