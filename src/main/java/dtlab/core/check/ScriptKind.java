package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The language and engine of a text that is an engine script. {@link #of} decides whether a text is one, or is a rule. */
public record ScriptKind(SourceLanguage language, ScriptEngine engine) {
    /** A text that shows fewer signs of a language is taken for a script only if it runs as one. */
    private static final int CLEAR_SIGNS = 2;

    private static final int TRIAL_FRAMES = 2;

    /** As {@link #of(String, String, Optional)}, with the engine left to the text. */
    public static Optional<ScriptKind> of(String fileName, String source) {
        return of(fileName, source, Optional.empty());
    }

    /**
     * Empty for a rule, and for text that is neither, whose error is then the rule's. Much short code is both: it stays a rule,
     * unless its extension or the chosen engine names a language in which it runs by itself. Other text goes by the chosen engine,
     * then by its extension, and then by its content.
     *
     * @param fileName empty for pasted text
     * @throws InputError if the extension is of a language that the chosen engine does not run
     */
    public static Optional<ScriptKind> of(String fileName, String source, Optional<ScriptEngine> chosen) {
        Optional<ScriptKind> named = named(fileName, source, chosen);
        Optional<InputError> ruleError = RuleCheck.errorIn(source);
        if (ruleError.isEmpty()) {
            return named.filter(kind -> kind.trial(source)
                    .filter(run -> chosen.isPresent() || needsNoGuess(run))
                    .isPresent());
        } else if (named.isPresent()) {
            return named.filter(
                    kind -> !hasRuleSyntax(source) || kind.trial(source).isPresent());
        }
        boolean isWholeFile = SourceLanguage.count(
                        source, "class ", "extends ", "import ", "love.", "requestAnimationFrame", "createCanvas")
                > 0;
        boolean isBrokenRule =
                !isWholeFile && (fileName.toLowerCase(Locale.ROOT).endsWith(".rule") || hasRuleSyntax(source));
        return isBrokenRule ? Optional.empty() : byContent(source, ruleError.get());
    }

    /** For a file that is known to be part of a game. A file of constants, or an empty one, also reads as a rule, in which nothing moves. */
    public static Optional<ScriptKind> inProject(String fileName, String source, Optional<ScriptEngine> chosen) {
        return of(fileName, source, chosen).or(() -> {
            Verdict asRule =
                    RuleCheck.of(source, CheckOptions.DEFAULT, Progress.NONE).verdict();
            return named(fileName, source, chosen).filter(kind -> asRule == Verdict.WRONG || asRule == Verdict.ERROR);
        });
    }

    /** Whether a file's extension is of a language that an engine does not run. */
    public static boolean isForeign(String fileName, ScriptEngine engine) {
        return ScriptCatalog.languageOfFile(fileName)
                .filter(language -> !language.family().equals(engine.language()))
                .isPresent();
    }

    private static Optional<ScriptKind> named(String fileName, String source, Optional<ScriptEngine> chosen) {
        Optional<SourceLanguage> byExtension = ScriptCatalog.languageOfFile(fileName);
        if (chosen.isEmpty()) {
            return byExtension.map(language -> in(language, source));
        }
        ScriptEngine engine = chosen.get();
        if (isForeign(fileName, engine)) {
            throw new InputError(
                    "check.error.engine",
                    engine.title(),
                    byExtension.orElseThrow().title());
        }
        return byExtension
                .or(() -> bySigns(source)
                        .filter(language -> language.family().equals(engine.language()))
                        .findFirst())
                .map(language -> new ScriptKind(language, engine));
    }

    private static ScriptKind in(SourceLanguage language, String source) {
        return new ScriptKind(language, ScriptCatalog.engineOfText(language, source));
    }

    /** Every language, the likeliest first. */
    private static Stream<SourceLanguage> bySigns(String source) {
        return ScriptCatalog.LANGUAGES.stream().sorted(Comparator.comparingInt(language -> -language.signs(source)));
    }

    /** The likeliest language that it runs in. Failing that, the likeliest one if that reads further into it than a rule does. */
    private static Optional<ScriptKind> byContent(String source, InputError ruleError) {
        List<ScriptKind> likely = bySigns(source)
                .filter(language -> language.signs(source) > 0)
                .map(language -> in(language, source))
                .toList();
        return likely.stream()
                .filter(kind -> kind.trial(source).isPresent())
                .findFirst()
                .or(() -> likely.stream()
                        .findFirst()
                        .filter(kind -> kind.language.signs(source) >= CLEAR_SIGNS
                                && kind.readsUpTo(source) > ruleError.line()));
    }

    /** The line of its first syntax error, or the largest int. */
    private int readsUpTo(String source) {
        try {
            read(source, Siblings.NONE);
            return Integer.MAX_VALUE;
        } catch (InputError e) {
            return e.line() > 0 ? e.line() : Integer.MAX_VALUE;
        }
    }

    private static boolean hasRuleSyntax(String source) {
        try {
            Rule.parse(source);
            return true;
        } catch (InputError e) {
            return false;
        }
    }

    /** Its first frames; empty if it fails, or gives its engine nothing to run in each frame. */
    private Optional<Interpreter> trial(String source) {
        try {
            var play = new Playthrough(read(source, Siblings.NONE), Situation.PLAIN);
            for (int i = 0; i < TRIAL_FRAMES; i++) {
                play.frame(1.0 / 60, List.of());
            }
            return Optional.of(play.run()).filter(run -> run.engine().drivesAnything());
        } catch (InputError e) {
            return Optional.empty();
        }
    }

    /** A rule has {@code x}, {@code vx} and {@code t} without declaring them, where a script would need stand-ins. */
    private static boolean needsNoGuess(Interpreter run) {
        return run.guesses().named().isEmpty() && run.guesses().made().isEmpty();
    }

    /** Fails with an {@link InputError} that names the line. */
    public ScriptFile read(String source, Siblings siblings) {
        return new ScriptFile(source, language, engine, siblings);
    }
}
