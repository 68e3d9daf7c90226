package dtlab.cli;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.CodeCheckCost;
import dtlab.core.check.RuleCheck;
import dtlab.core.check.ScriptCheck;
import dtlab.core.check.ScriptKind;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Progress;
import dtlab.core.format.ScriptTexts;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.SettableFields;
import dtlab.core.script.play.Staging;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.UnifiedDiff;
import dtlab.io.project.CodeFile;
import dtlab.io.project.CodeFolder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One file given to {@code check}. A file that cannot be found or read is a submission too, with its error.
 *
 * @param folder the one that it was found in, if a folder or a zip was given
 */
record Submission(CodeFile code, @Nullable CodeFolder folder) {
    /** The rule's own limit counts UTF-8, and the same text is up to four times as large in UTF-32. */
    private static final int MOST_RULE_BYTES = 4 * Rule.MOST_BYTES;

    /** What the user has said about scripts. */
    record ScriptChoices(Optional<ScriptEngine> engine, Staging staging) {}

    /** A file, or the files to check in a folder or a zip. */
    static List<Submission> at(String name) {
        try {
            Path path = FileNames.path(name);
            if (name.isEmpty() || !CodeFolder.opens(path)) {
                return List.of(new Submission(CodeFile.onDisk(name, path), null));
            }
            var folder = new CodeFolder(path);
            return folder.entries().isEmpty()
                    ? unreadable(name, new InputError("check.error.folder"))
                    : folder.entries().stream()
                            .map(entry -> new Submission(entry, folder))
                            .toList();
        } catch (InvalidPathException e) {
            return unreadable(name, new InputError("error.read", Message.of("error.io.missing")));
        } catch (InputError e) {
            return unreadable(name, e);
        }
    }

    private static List<Submission> unreadable(String name, InputError cause) {
        return List.of(new Submission(CodeFile.unreadable(name, cause), null));
    }

    private String file() {
        return code.name();
    }

    private byte[] bytes() {
        return code.content()
                .apply(ScriptCatalog.languageOfFile(file()).isPresent() ? ScriptTexts.MOST_BYTES : MOST_RULE_BYTES);
    }

    /** In a folder, the chosen engine is for the scripts in its language. */
    private Optional<ScriptKind> kind(String source, Optional<ScriptEngine> engine) {
        Optional<ScriptEngine> chosen = engine.filter(named -> folder == null || !ScriptKind.isForeign(file(), named));
        return folder != null && folder.isPartOfGame(code)
                ? ScriptKind.inProject(file(), source, chosen)
                : ScriptKind.of(file(), source, chosen);
    }

    /** A file that cannot be read costs nothing. */
    Cost cost(CheckOptions options) {
        try {
            String source = TextFiles.decode(bytes());
            return ScriptCatalog.languageOfFile(file()).isPresent()
                    ? CodeCheckCost.ofScript(source, options)
                    : CodeCheckCost.ofText(source, options);
        } catch (InputError e) {
            return Cost.NONE;
        }
    }

    /** {@code seen} is told of the file if it is a script that can be read. */
    CheckReport.Row check(CheckOptions options, ScriptChoices choices, Consumer<ScriptFile> seen) {
        try {
            byte[] saved = bytes();
            String source = TextFiles.decode(saved);
            CheckResult result = kind(source, choices.engine())
                    .map(kind -> checkScript(kind, source, options, choices.staging(), seen))
                    .orElseGet(() -> RuleCheck.of(source, options, Progress.NONE));
            return new CheckReport.Row(
                    file(),
                    result,
                    folder != null && folder.isScript(code) && ScriptCheck.isIdle(result),
                    () -> result.fix().map(fix -> UnifiedDiff.of(code.unpacked().get(), saved, fix)));
        } catch (InputError e) {
            return new CheckReport.Row(file(), CheckResult.of(e), false, Optional::empty);
        }
    }

    private CheckResult checkScript(
            ScriptKind kind, String source, CheckOptions options, Staging staging, Consumer<ScriptFile> seen) {
        try {
            ScriptFile script = kind.read(source, folder == null ? Siblings.NONE : folder.siblingsOf(code));
            seen.accept(script);
            SettableFields.requireFitting(script, staging.situation().fields());
            CheckResult result = ScriptCheck.of(script, staging, options, Progress.NONE);
            // A sibling that never ends is no fault of this file.
            return result.verdict() == Verdict.ERROR && folder != null
                    ? ScriptCheck.of(kind.read(source, Siblings.NONE), staging, options, Progress.NONE)
                    : result;
        } catch (InputError e) {
            return CheckResult.of(e, kind.language().name(), kind.engine().name());
        }
    }
}
