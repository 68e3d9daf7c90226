package dtlab.core.experiment.settings;

/** What an experiment may ask for. Together these keep any run within a 1 GB heap. */
public final class Limits {
    public static final int LANES = 16;
    public static final double DURATION_SECONDS = 3600;
    public static final double MIN_FPS = 1;
    public static final double MAX_FPS = 1000;
    public static final double TIME_SCALE = 100;

    /** Over all lanes. */
    public static final long FRAMES = 5_000_000;

    /** Over all lanes. */
    public static final long STEPS = 20_000_000;

    /** Over all lanes that run a script, each of whose frames is far more work. */
    public static final long SCRIPT_STEPS = 500_000;

    /** The interpreter's operations in one lane: a few seconds of work. */
    public static final long SCRIPT_OPERATIONS = 80_000_000;

    /** Over the ghosts of all scripts, which store every frame of their design rate. */
    public static final long SCRIPT_GHOST_FRAMES = 1_000_000;

    /** The estimated work, in seconds, that a job may start on without a word. It bounds the product of the sizes above. */
    public static final double WORK_SECONDS = 60;

    private Limits() {}
}
