package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The commands, and the options that all of them have. A new command needs one line here. */
@Command(
        name = "dtlab",
        subcommands = {
            OpenCommand.class,
            ListCommand.class,
            RunCommand.class,
            SweepCommand.class,
            RenderCommand.class,
            CheckCommand.class,
            CaptureCommand.class,
            VerifyCommand.class,
            HandoutCommand.class,
            PackCommand.class,
            SiteCommand.class,
            GradeCommand.class,
        })
final class RootCommand {
    @Option(names = "--lang", paramLabel = "en|zh", scope = ScopeType.INHERIT, descriptionKey = "cli.option.lang")
    @Nullable
    String lang;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            descriptionKey = "cli.option.help")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            descriptionKey = "cli.option.version")
    boolean version;

    static int execute(List<String> args, Terminal terminal) throws IOException {
        chooseLanguage(args, terminal);
        var root = new RootCommand();
        ParseResult parsed = parse(root, spelledOut(args));
        ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (root.help) {
            Help.print(command.commandSpec(), terminal);
        } else if (root.version) {
            terminal.println(Text.of("dtlab " + Resources.text("version.txt").strip()));
        } else {
            return (command.commandSpec().userObject() instanceof Subcommand action ? action : new OpenCommand())
                    .run(terminal);
        }
        return Main.DONE;
    }

    /** Read ahead of the parser, so that its errors are in the language too. */
    private static void chooseLanguage(List<String> args, Terminal terminal) {
        for (int i = 0; i < args.size() && !args.get(i).equals("--"); i++) {
            String[] parts = args.get(i).split("=", 2);
            if (parts[0].equals("--lang") && (parts.length > 1 || i + 1 < args.size())) {
                terminal.choose(Lang.parse(parts.length > 1 ? parts[1] : args.get(i + 1)));
            }
        }
    }

    /** {@code help run} is {@code run --help}, and the window's options need no {@code open} before them. */
    private static List<String> spelledOut(List<String> args) {
        var full = new ArrayList<>(args);
        if (args.get(0).equals("help")) {
            full.remove(0);
            full.add("--help");
        } else if (args.get(0).startsWith("--")
                && args.stream().anyMatch(arg -> arg.startsWith("--theme") || arg.equals("--present"))
                && !args.contains("open")) {
            full.add(0, "open");
        }
        return full;
    }

    private static ParseResult parse(RootCommand root, List<String> args) {
        try {
            return new CommandLine(root)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(args.toArray(String[]::new));
        } catch (ParameterException e) {
            throw UsageErrors.explain(e);
        }
    }
}
