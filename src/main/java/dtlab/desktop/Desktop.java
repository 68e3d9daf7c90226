package dtlab.desktop;

import dtlab.core.script.Program;

/** Connects the core to a desktop JVM. The command line and the window both start by calling {@link #install}. */
public final class Desktop {
    private Desktop() {}

    public static void install() {
        Program.useOptimizer(HiddenClassOp::copyFor);
    }
}
