package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Param;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;

/** The six kinds of object that move. In Geo Blaster, each has a switch for its step factor. */
public enum Kind {
    SHIP("ship", 0),
    MISSILE("missile", 1),
    ROCK("rock", 2),
    SAUCER("saucer", 3),
    SAUCER_MISSILE("saucerMissile", 4),
    PARTICLE("particle", 5);

    static final List<Kind> ALL = List.of(values());

    private final String word;
    private final int index;

    Kind(String word, int index) {
        this.word = word;
        this.index = index;
    }

    /** Its place in a run of six slots. */
    int index() {
        return index;
    }

    /** The switch: at 0, objects of this kind move one design frame in every step. */
    Param factor() {
        return Param.toggle(word + "Factor", 1).gameControl("blaster.switch.");
    }

    /** The variable in the listing that holds its step. */
    String stepName() {
        return word + "Step";
    }

    Text title() {
        return Message.of("blaster.kind." + word);
    }
}
