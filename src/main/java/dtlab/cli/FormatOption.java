package dtlab.cli;

import dtlab.core.text.Names;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --format}, for the commands that print results. */
final class FormatOption {
    /** A table is for people; the others are for programs, and keep their shape between releases. */
    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Option(names = "--format", paramLabel = "table|json|csv", descriptionKey = "cli.option.format")
    String name = "table";

    Format get() {
        return Names.pick(name, List.of(Format.values()), Names::of, "noun.format");
    }
}
