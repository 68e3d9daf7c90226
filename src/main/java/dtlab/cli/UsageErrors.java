package dtlab.cli;

import dtlab.core.format.Examples;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Rewords the option parser's complaints, which it has only in English. */
final class UsageErrors {
    private UsageErrors() {}

    static InputError explain(ParameterException failure) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        return new InputError("cli.error.usage", command.qualifiedName(), cause(failure, command));
    }

    private static Text cause(ParameterException failure, CommandSpec command) {
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return stray(unmatched.getUnmatched().get(0), command);
        }
        if (failure instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            ArgSpec wanted = missing.getMissing().get(0);
            String option = wanted instanceof OptionSpec named ? named.longestName() + " " : "";
            return Message.of("cli.error.missing", option + wanted.paramLabel());
        }
        return Message.of("cli.error.other", Names.quote(Objects.requireNonNullElse(failure.getValue(), "")));
    }

    private static Text stray(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return unknown("noun.option", word.split("=", 2)[0], options);
        }
        if (command.subcommands().isEmpty()) {
            return Message.of("cli.error.extra", Names.quote(word));
        }
        if (word.contains(".") || Examples.names().contains(word)) {
            return Message.of("cli.error.file", Names.quote(word));
        }
        return unknown("noun.command", word, command.subcommands().keySet());
    }

    private static Text unknown(String nounKey, String word, Collection<String> known) {
        return Names.unknown(Message.of(nounKey), word, List.copyOf(known));
    }
}
