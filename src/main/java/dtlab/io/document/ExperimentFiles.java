package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.yaml.SizeLimitedReader;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.FileVersion;
import dtlab.io.TextFiles;
import dtlab.io.capture.Captures;
import dtlab.io.figure.FigureFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads and writes experiments on disk. Every failure is an {@link InputError} with the file's name. */
public final class ExperimentFiles {
    /** Finding the comments means parsing both texts, which for larger ones would hold the window up. */
    private static final long MOST_COMMENTED_BYTES = 2 << 20;

    private ExperimentFiles() {}

    /** Reads a YAML file, an engine script, or the experiment that a PNG, SVG or PDF figure carries. A file that it names outside its folder is refused. */
    public static Experiment read(Path file) {
        return read(file, OutsideFiles.refused(), warning -> {});
    }

    /** The same, but such a file is read. {@code warn} is told of it, and of anything odd in a capture. */
    public static Experiment read(Path file, Consumer<Text> warn) {
        return read(file, OutsideFiles.named(warn), warn);
    }

    public static Experiment read(Path file, OutsideFiles outside, Consumer<Text> warn) {
        return read(file, Boundary.ofFile(file, outside), warn);
    }

    static Experiment read(Path file, Boundary boundary, Consumer<Text> warn) {
        var beside = new CaptureFiles(file.toAbsolutePath().resolveSibling(""), boundary);
        String name = FileNames.show(file);
        if (ScriptFiles.isScript(file)) {
            return ScriptFiles.comparison(file);
        }
        Optional<String> carried = FigureFiles.experiment(file, ExperimentReader.MAX_BYTES);
        if (carried.isPresent()) {
            return ExperimentReader.parse(carried.get(), name, beside.forFigure(), warn);
        }
        try {
            return ExperimentReader.parse(TextFiles.read(file, ExperimentReader.MAX_BYTES), name, beside, warn);
        } catch (InputError e) {
            throw Files.isRegularFile(file) && Captures.isCapture(file)
                    ? new InputError("capture.misplaced").inFile(name)
                    : e;
        }
    }

    /** Whether saving what was read from a file may replace it. A figure or a script must stay what it is. */
    public static boolean isOwnFile(Path file) {
        return !ScriptFiles.isScript(file) && !FigureFiles.isFigure(file);
    }

    public static FileVersion write(Experiment experiment, Path file) {
        return write(experiment, ExperimentWriter.yaml(experiment), file);
    }

    /** Writes over the experiment's own file, and keeps the comments in it. */
    public static FileVersion replace(Experiment experiment, Path file) {
        String yaml = ExperimentWriter.yaml(experiment);
        return write(
                experiment,
                yaml.length() > MOST_COMMENTED_BYTES ? yaml : ExperimentWriter.withComments(yaml, oldText(file)),
                file);
    }

    /** Empty if the file is gone, too large or no text. */
    private static String oldText(Path file) {
        try {
            return TextFiles.read(file, MOST_COMMENTED_BYTES);
        } catch (InputError unreadable) {
            return "";
        }
    }

    /** Refuses to write what could not be read again. */
    private static FileVersion write(Experiment experiment, String yaml, Path file) {
        byte[] bytes = yaml.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > ExperimentReader.MAX_BYTES) {
            throw new InputError("error.write", TextFiles.tooLarge(ExperimentReader.MAX_BYTES))
                    .inFile(FileNames.show(file));
        }
        if (bytes.length > SizeLimitedReader.LIMIT && !ExperimentWriter.fitsSizeLimit(experiment)) {
            throw new InputError("error.write", Message.of("error.limit.file")).inFile(FileNames.show(file));
        }
        AtomicFile.write(file, out -> out.write(bytes));
        return FileVersion.of(bytes);
    }
}
