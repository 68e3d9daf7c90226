package dtlab.io;

/** The system that dtlab runs on, where files and terminals behave differently. */
public final class OperatingSystem {
    public static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private OperatingSystem() {}
}
