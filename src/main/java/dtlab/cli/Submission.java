package dtlab.cli;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.RuleCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.UnifiedDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file given to {@code check}. A file that cannot be found or read is a submission too, with its error. */
record Submission(
        String file, @Nullable Path path, @Nullable InputError problem) {
    /** The rule's own limit counts UTF-8, and the same text is up to four times as large in UTF-32. */
    private static final int MOST_BYTES = 4 * Rule.MOST_BYTES;

    /** What systems and archivers leave in folders, apart from names that start with a dot. */
    private static final Set<String> LITTER = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");

    /** A file, or all files in a folder and the folders inside it, in name order. */
    static List<Submission> at(String name) {
        try {
            Path path = FileNames.path(name);
            if (name.isEmpty() || !Files.isDirectory(path)) {
                return List.of(new Submission(name, path, null));
            }
            var found = new ArrayList<Submission>();
            collect(path, found);
            return found.isEmpty() ? List.of(failed(name, new InputError("check.error.folder"))) : found;
        } catch (InvalidPathException e) {
            return List.of(failed(name, new InputError("error.read", Message.of("error.io.missing"))));
        }
    }

    private static void collect(Path folder, List<Submission> found) {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry :
                    entries.sorted(Comparator.comparing(FileNames::show)).toList()) {
                String name = entry.getFileName().toString();
                if (name.startsWith(".") || LITTER.contains(name)) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    collect(entry, found);
                } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    found.add(new Submission(FileNames.show(entry), entry, null));
                } else {
                    // A pipe would wait for ever, and a link could quote a file from outside the folder.
                    found.add(failed(FileNames.show(entry), new InputError("check.error.special")));
                }
            }
        } catch (IOException e) {
            found.add(failed(FileNames.show(folder), new InputError("error.read", FileErrors.cause(e))));
        }
    }

    private static Submission failed(String name, InputError problem) {
        return new Submission(name, null, problem);
    }

    CheckReport.Row check(CheckOptions options) {
        try {
            if (path == null) {
                throw Objects.requireNonNull(problem);
            }
            byte[] saved = TextFiles.bytes(path, MOST_BYTES);
            CheckResult result = RuleCheck.of(TextFiles.decode(saved), options, Progress.NONE);
            return new CheckReport.Row(
                    file, result, () -> result.fix().flatMap(fix -> UnifiedDiff.of(nameInDiff(path), saved, fix)));
        } catch (InputError e) {
            return new CheckReport.Row(file, CheckResult.of(e), Optional::empty);
        }
    }

    /** From the working folder if the file is inside it, since the patch command takes no absolute name. */
    private static String nameInDiff(Path path) {
        Path here = FileNames.path("").toAbsolutePath();
        Path whole = path.toAbsolutePath().normalize();
        return FileNames.show(whole.startsWith(here) ? here.relativize(whole) : path)
                .replace(path.getFileSystem().getSeparator(), "/");
    }
}
