package dtlab.core.format;

import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folder that the paths of frame-time captures and scripts are relative to. The core reads no files, so the platform does. */
@FunctionalInterface
public interface CaptureFolder {
    /** A path that may hold a capture or a script. */
    interface Entry {
        boolean exists();

        /** The file as text, for a script. */
        String text(long maxBytes);

        /**
         * The frames of the capture. An empty process, column or unit is left to the reader to work out.
         *
         * @param warn is told of anything odd in the capture
         */
        FrameList read(String process, String column, String unit, Consumer<Text> warn);
    }

    /** Fails with an {@link InputError} if the path, whose separator is a slash, is no valid file name. */
    Entry resolve(String path);

    /**
     * The working folder, under the same restrictions as this one. The values of a sweep are relative to it, as those of
     * {@code --set} are. Null if they may name no file.
     */
    default @Nullable CaptureFolder working() {
        return null;
    }
}
