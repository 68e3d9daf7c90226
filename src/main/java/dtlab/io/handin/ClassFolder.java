package dtlab.io.handin;

import dtlab.core.lesson.handin.HandInReader;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.io.Archive;
import dtlab.io.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The hand-ins in a folder or a zip, by student, in the order of their paths.
 *
 * @param skipped the paths of files that are no hand-ins and do not claim to be, such as a report
 */
public record ClassFolder(List<StudentFiles> students, List<String> skipped) {
    private static final Pattern ANSWERS = Pattern.compile("\"answers\"\\s*:");

    /** @param work empty for a file that is skipped */
    private record Read(String path, Optional<StudentFiles> work) {}

    /** An {@link InputError} means that nothing at all can be read there. */
    public static ClassFolder read(Path path) {
        List<Read> files = Upload.at(path).parallelStream()
                .<Read>mapMulti((upload, found) -> upload.unpack(file -> found.accept(read(file))))
                .toList();
        var byOwner = new LinkedHashMap<Object, StudentFiles>();
        for (Read file : files) {
            file.work()
                    .ifPresent(work -> byOwner.merge(
                            work.error().isPresent() ? new Object() : work.owner(), work, StudentFiles::and));
        }
        Set<Account> heardFrom = byOwner.values().stream()
                .flatMap(work -> work.account().stream())
                .collect(Collectors.toCollection(HashSet::new));
        var students = new ArrayList<>(byOwner.values());
        var skipped = new ArrayList<String>();
        for (Read file : files.stream().filter(it -> it.work().isEmpty()).toList()) {
            // A student who uploaded only the wrong file must not vanish from the sheet.
            if (Account.in(file.path()).filter(heardFrom::add).isPresent()) {
                students.add(StudentFiles.damaged(file.path(), Message.of("handin.error.other")));
            } else {
                skipped.add(file.path());
            }
        }
        students.sort(Comparator.comparing(work -> work.paths().get(0)));
        return new ClassFolder(List.copyOf(students), List.copyOf(skipped));
    }

    private static Read read(Upload file) {
        boolean claimed = file.isNamedAsWork();
        try {
            byte[] bytes = file.content().get();
            Archive.foreignKind(bytes).ifPresent(kind -> {
                throw new InputError("grade.error.foreign", kind);
            });
            String text = TextFiles.decode(bytes);
            claimed |=
                    text.stripLeading().startsWith("{") && ANSWERS.matcher(text).find();
            return new Read(
                    file.path(),
                    claimed ? Optional.of(StudentFiles.of(file.path(), HandInReader.read(text))) : Optional.empty());
        } catch (InputError e) {
            Text cause = HandInReader.cause(e);
            return new Read(
                    file.path(), claimed ? Optional.of(StudentFiles.damaged(file.path(), cause)) : Optional.empty());
        }
    }
}
