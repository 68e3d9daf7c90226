package dtlab.io.handin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Who uploaded a file, as a learning platform writes it into the file's path.
 *
 * @param id what tells two students of one name apart
 */
public record Account(String name, String id) {
    private static final List<Pattern> PLATFORMS = Stream.of(
                    // Moodle: a folder or a prefix, "Ann Lee_1234_assignsubmission_file_", maybe after a group's name.
                    "(?<name>[^/]+)_(?<id>\\d+)_assignsubmission_(?:file_)?",
                    // Blackboard: "Homework 1_alee_attempt_2025-03-01-10-15-00_work.json"
                    "[^/]*_(?<name>(?<id>[^/_]+))_attempt_\\d{4}-\\d\\d-\\d\\d(?:(?:-\\d\\d){3}_?)?",
                    // Canvas: "leeann_1234_567890_work.json", with "LATE_" before the numbers if it was
                    "(?<name>[^/_\\s]+)_(?:(?i:late)_)?(?<id>\\d+)_\\d{3,}_(?=[^/])",
                    // Brightspace: "1234-5678 - Ann Lee - Mar 1, 2025 1015 AM"
                    "(?<id>\\d+)-\\d+ - (?<name>[^/]+?) - (?:.*? - )?")
            .map(Pattern::compile)
            .toList();

    /** No file system allows a longer name, and matching one would take long. */
    private static final int LONGEST_NAME = 255;

    /** From the outermost part of a path that has one, since a student names what is inside. */
    public static Optional<Account> in(String path) {
        return Arrays.stream(path.split("/", -1))
                .flatMap(part -> prefix(part).stream())
                .map(found -> new Account(found.group("name"), found.group("id")))
                .findFirst();
    }

    /** A file's name as the student gave it, without what the platform has put before it. */
    public static String ownName(String name) {
        return name.substring(prefix(name).map(Matcher::end).orElse(0));
    }

    private static Optional<Matcher> prefix(String name) {
        return name.length() > LONGEST_NAME
                ? Optional.empty()
                : PLATFORMS.stream()
                        .map(platform -> platform.matcher(name))
                        .filter(Matcher::lookingAt)
                        .findFirst();
    }
}
