package dtlab.core.loop.engine;

import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;

/**
 * The two orders in which an engine can cut a long frame and apply its time scale. With a cut at 250 ms and half speed,
 * a frame of 800 ms gives 125 ms if it is cut first, and 250 ms if it is scaled first.
 *
 * @param longest the cut, in the unit of the frames that it is given
 */
record CutAndScale(double longest, boolean scalesFirst) {
    double apply(double frame, double scale) {
        return scalesFirst ? Math.min(frame * scale, longest) : Math.min(frame, longest) * scale;
    }

    /** Writes the two lines, with the engine's names for dt, the cut and the time scale. */
    void write(ListingBuilder code, String dt, String cut, String scale) {
        String cutLine = dt + " = min(" + dt + ", " + cut + ")";
        String scaleLine = dt + " *= " + scale;
        if (scalesFirst) {
            code.line(Action.SCALE, scaleLine, frame -> Math.max(0, frame.raw()) * frame.timeScale())
                    .line(Action.CLAMP, cutLine, FrameNumbers::dt);
        } else {
            code.line(Action.CLAMP, cutLine, frame -> Math.min(Math.max(0, frame.raw()), longest))
                    .line(Action.SCALE, scaleLine, FrameNumbers::dt);
        }
    }

    /** One frame's arithmetic, with dt under the engine's name for it. */
    Text explain(String name, double raw, double scale, double dt) {
        String times = " × " + Numbers.brief(scale);
        return Text.of(name + " = min(" + Numbers.fineSpan(Math.max(0, raw)) + (scalesFirst ? times : "") + ", "
                + Numbers.fineSpan(longest) + ")" + (scalesFirst ? "" : times) + " = " + Numbers.fineSpan(dt));
    }
}
