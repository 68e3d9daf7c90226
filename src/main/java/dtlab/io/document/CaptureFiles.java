package dtlab.io.document;

import dtlab.core.format.CaptureFolder;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.capture.Capture;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The captures and scripts in a folder on disk. */
public final class CaptureFiles implements CaptureFolder {
    private final Path folder;
    private final @Nullable Boundary boundary;

    /** For paths that the user has typed, which may lead anywhere. */
    public CaptureFiles(Path folder) {
        this(folder, null);
    }

    /** For paths in a file. */
    CaptureFiles(Path folder, @Nullable Boundary boundary) {
        this.folder = folder;
        this.boundary = boundary;
    }

    @Override
    public Entry resolve(String path) {
        try {
            Path file = FileNames.resolve(folder, path);
            return new FileEntry(boundary == null ? file : boundary.local(file));
        } catch (InvalidPathException e) {
            throw new InputError("error.read", FileErrors.badName());
        }
    }

    @Override
    public CaptureFolder working() {
        return new CaptureFiles(FileNames.path("").toAbsolutePath(), boundary);
    }

    /** For a figure, which carries its frames and scripts: only its sweep may name files. */
    CaptureFolder forFigure() {
        return new CaptureFolder() {
            @Override
            public Entry resolve(String path) {
                throw new InputError("disk.figure", Names.quote(path));
            }

            @Override
            public CaptureFolder working() {
                return CaptureFiles.this.working();
            }
        };
    }

    private final class FileEntry implements Entry {
        private final Path file;

        FileEntry(Path file) {
            this.file = file;
        }

        private Path admitted() {
            return boundary == null ? file : boundary.admit(file);
        }

        @Override
        public boolean exists() {
            return Files.exists(file);
        }

        @Override
        public String text(long maxBytes) {
            return TextFiles.read(admitted(), maxBytes);
        }

        @Override
        public FrameList read(String process, String column, String unit, Consumer<Text> warn) {
            Capture capture = Captures.read(admitted(), new CaptureOptions(process, column, unit), share -> {});
            capture.warnings().forEach(warn);
            return capture.chosen().frames();
        }
    }
}
