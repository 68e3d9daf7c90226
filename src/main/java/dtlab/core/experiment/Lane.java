package dtlab.core.experiment;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;

/**
 * One lane as its file has it.
 *
 * @param label empty to name the lane by its id
 * @param note a short remark shown under the code, or empty
 * @param own the settings in which it departs from the top of the file
 */
public record Lane(String id, Text label, Text note, Settings own) {
    public static Lane of(String id, Settings own) {
        return new Lane(id, Text.EMPTY, Text.EMPTY, own);
    }

    public Text title() {
        return label.isEmpty() ? Text.of(id) : label;
    }

    public Lane withOwn(Settings settings) {
        return new Lane(id, label, note, settings);
    }

    public Lane withLabel(Text words) {
        return new Lane(id, BilingualText.of(words), note, own);
    }

    public Lane withNote(Text words) {
        return new Lane(id, label, BilingualText.of(words), own);
    }

    static Text rateLabel(double fps) {
        return BilingualText.of(Message.of("editor.rate", fps));
    }

    /** Whether its label is the frame rate that these settings have. */
    boolean isNamedForRate(Settings settings) {
        return settings.get(Keys.PACING) instanceof Pacing.Rate rate
                && BilingualText.of(label).equals(rateLabel(rate.fps().at(0)));
    }

    /** A script's lane that is named for the frame rate at the top of the file goes on being so when that changes. */
    Lane following(Settings oldTop, Settings newTop) {
        return oldTop.standaloneScript().isPresent()
                        && !own.has(Keys.PACING)
                        && isNamedForRate(oldTop)
                        && newTop.get(Keys.PACING) instanceof Pacing.Rate rate
                ? withLabel(rateLabel(rate.fps().at(0)))
                : this;
    }
}
