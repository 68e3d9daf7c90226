package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.document.ExperimentSources;
import dtlab.io.document.LessonPack;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Packs a teacher's lessons as one zip that opens directly. */
@Command(name = "pack")
final class PackCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "DIR", descriptionKey = "pack.option.source")
    String source = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.zip",
            descriptionKey = "pack.option.output")
    String output = "";

    @Override
    public int run(Terminal terminal) throws IOException {
        Path folder = ExperimentSources.file(source)
                .orElseThrow(() ->
                        new InputError("error.read", Message.of("error.io.missing")).inFile(Names.oneLine(source)));
        LessonPack pack = LessonPack.write(folder, OutputPaths.path(output));
        terminal.println(Message.of(
                "pack.done",
                Names.oneLine(output),
                pack.lessons().size(),
                pack.packed().size()));
        if (!pack.leftOut().isEmpty()) {
            terminal.println(Message.of("pack.leftOut", Names.listed(pack.leftOut())));
        }
        terminal.out().flush();
        terminal.warn(Message.of("pack.readable"));
        return Main.DONE;
    }
}
