package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.cli.output.TextTable;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The help of a command, from its options and the bundles. */
final class Help {
    private Help() {}

    static void print(CommandSpec command, Terminal terminal) throws IOException {
        terminal.println(Message.of("cli.help.usage", synopsis(command)));
        terminal.println(Message.of("cli.command." + command.name()));
        if (!command.subcommands().isEmpty()) {
            var commands = new TextTable(terminal.lang());
            for (CommandLine sub : command.subcommands().values()) {
                commands.row(List.of(
                        "",
                        sub.getCommandName() + operands(sub.getCommandSpec()),
                        Message.of("cli.command." + sub.getCommandName())));
            }
            heading("cli.help.commands", terminal);
            commands.print(terminal.out());
        }
        heading("cli.help.options", terminal);
        options(command, terminal.lang()).print(terminal.out());
        String examples = "cli.example." + command.name();
        if (Message.exists(examples)) {
            heading("cli.help.examples", terminal);
            terminal.out().write(Message.of(examples).in(terminal.lang()).indent(2));
        }
    }

    private static void heading(String key, Terminal terminal) throws IOException {
        terminal.println(Text.EMPTY);
        terminal.println(Message.of(key));
    }

    private static Text synopsis(CommandSpec command) {
        return command.subcommands().isEmpty()
                ? Message.of("cli.help.synopsis", command.qualifiedName() + operands(command))
                : Message.of("cli.help.synopsis.root");
    }

    /** What a command must or may be given, apart from the optional options. */
    private static String operands(CommandSpec command) {
        var text = new StringBuilder();
        for (PositionalParamSpec operand : command.positionalParameters()) {
            String label = operand.paramLabel() + (operand.isMultiValue() ? "..." : "");
            text.append(' ').append(operand.arity().min() == 0 ? "[" + label + "]" : label);
        }
        for (OptionSpec option : command.options()) {
            if (option.required()) {
                text.append(' ').append(option.shortestName()).append(' ').append(option.paramLabel());
            }
        }
        return text.toString();
    }

    private static TextTable options(CommandSpec command, Lang lang) {
        var table = new TextTable(lang);
        for (PositionalParamSpec operand : command.positionalParameters()) {
            table.row(List.of("", operand.paramLabel(), Message.of(operand.descriptionKey())));
        }
        for (OptionSpec option : command.options()) {
            String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
            table.row(List.of("", String.join(", ", option.names()) + value, Message.of(option.descriptionKey())));
        }
        return table;
    }
}
