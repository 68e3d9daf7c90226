package dtlab.core.scene.world.dash;

import dtlab.core.text.Text;
import java.util.List;

/** The bugs that can be planted, in the order in which the level meets their obstacles. */
public enum TimingBug {
    /** An Euler step makes the jump lower as frames get longer. */
    JUMP_HEIGHT("jump-height", "vy +=", "y +="),
    /** The wall is tested only where a step ends. */
    TUNNELLING("tunnelling", "if (boost)", "sweep ="),
    /** The time in which one may still jump after leaving an edge is counted in frames. */
    COYOTE_TIME("coyote-time", "coyote -=", "if (onGround)", "go ="),
    /** The time for which an early press is remembered is counted in frames. */
    JUMP_BUFFER("jump-buffer", "buffer -=", "if (jumpPressed)", "go ="),
    /** The moving platform's step is cut to whole pixels. */
    WHOLE_PIXELS("whole-pixels", "move =", "platform +=");

    public static final List<TimingBug> ALL = List.of(values());

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> lineStarts;

    /** The lines are given by how they begin in the listing. */
    TimingBug(String id, String... lineStarts) {
        this.id = id;
        this.lineStarts = List.of(lineStarts);
    }

    /** The name in files. */
    public String id() {
        return id;
    }

    public Text title() {
        return BlockDashWorld.BUG.titleOf(id);
    }

    /** Whether a line of the listing holds this bug or its cure. */
    boolean isIn(String line) {
        return lineStarts.stream().anyMatch(line::startsWith);
    }
}
