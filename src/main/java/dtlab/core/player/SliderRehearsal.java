package dtlab.core.player;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DisplayList;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.MeasuringSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Lang;

/** Moves sliders in a session that nobody sees, and paints on nothing, so that the first real moves find their code compiled. */
public final class SliderRehearsal {
    private static final Box LANES = new Box(0, 0, 1272, 545);

    private final Session session;
    private DisplayList shown = new DisplayList(SliderRehearsal::roughWidth);

    public SliderRehearsal(Session unseen) {
        session = unseen;
    }

    public void move(SliderSetting slider, double value) {
        slider.write(session, value);
        paint(Lang.EN);
    }

    /** Paints the run's end over the last picture. */
    public void paint(Lang lang) {
        PreparedRun run = session.prepared().get();
        var picture = new DisplayList(SliderRehearsal::roughWidth);
        var pen = new Pen(picture, DrawStyle.of(Palette.LIGHT, lang));
        new LanesPainter(pen, run, LaneOptions.of(run.experiment().presentation()), LANES)
                .paint(pen, run.run().duration());
        picture.paintOver(shown, new MeasuringSurface(SliderRehearsal::roughWidth));
        shown = picture;
    }

    /** The real widths belong to the screen's thread. */
    private static double roughWidth(String words, TextStyle style) {
        return words.length() * style.size() / 2;
    }
}
