package dtlab.io.platform;

import dtlab.core.format.Overrides;
import dtlab.core.script.Program;
import dtlab.io.FileNames;
import dtlab.io.document.CaptureFiles;

/** Connects the core to a desktop JVM. The command line and the window both start by calling {@link #install}. */
public final class Desktop {
    private Desktop() {}

    public static void install() {
        Program.useOptimizer(HiddenClassOp::copyFor);
        Overrides.useWorkingFolder(new CaptureFiles(FileNames.path("").toAbsolutePath()));
    }
}
