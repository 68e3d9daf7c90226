package dtlab.io.document;

import dtlab.core.format.CaptureFolder;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.capture.Capture;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The captures and scripts in a folder on disk. */
public record CaptureFiles(Path folder) implements CaptureFolder {
    @Override
    public Entry resolve(String path) {
        try {
            return new FileEntry(FileNames.resolve(folder, path));
        } catch (InvalidPathException e) {
            throw new InputError("error.read", Message.of("error.io.name"));
        }
    }

    private record FileEntry(Path file) implements Entry {
        @Override
        public boolean exists() {
            return Files.exists(file);
        }

        @Override
        public String text(long maxBytes) {
            return TextFiles.read(file, maxBytes);
        }

        @Override
        public FrameList read(String process, String column, String unit, Consumer<Text> warn) {
            Capture capture = Captures.read(file, new CaptureOptions(process, column, unit), share -> {});
            capture.warnings().forEach(warn);
            return capture.chosen().frames();
        }
    }
}
