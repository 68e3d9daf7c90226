package dtlab.ui;

import dtlab.text.InputError;

/** Opens the window. */
public final class Launcher {
    private Launcher() {}

    public static void open(LaunchOptions options) {
        throw new InputError("error.display");
    }
}
