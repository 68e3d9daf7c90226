package dtlab.core.player.editor;

import dtlab.core.check.RuleCheck;
import dtlab.core.check.ScriptKind;
import dtlab.core.check.lane.ScriptStager;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.player.RuleEdits;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import java.util.Map;
import java.util.Optional;

/** Reads the editor's text as an engine script. It plays the script, so it belongs off the screen's thread. */
public final class ScriptReading {
    private ScriptReading() {}

    /** Empty if the text is meant as a rule. Fails with an {@link InputError} that has the text's own line. */
    static Optional<LaneScript> of(Optional<LaneScript> old, String typed, Progress progress) {
        if (old.isEmpty()) {
            return ScriptKind.of("", typed).map(kind -> stage(kind, typed, progress));
        }
        SourceLanguage language = old.get().file().language();
        if (language.signs(typed) == 0 && RuleCheck.errorIn(typed).isEmpty()) {
            return Optional.empty();
        }
        // Only text that looks more like another language is looked at afresh, so a mistake stays an error of this one.
        boolean looksForeign =
                ScriptCatalog.LANGUAGES.stream().anyMatch(other -> other.signs(typed) > language.signs(typed));
        Optional<ScriptKind> other = looksForeign
                ? ScriptKind.of("", typed)
                        .filter(kind -> !kind.language().family().equals(language.family()))
                : Optional.empty();
        return Optional.of(
                other.map(kind -> stage(kind, typed, progress)).orElseGet(() -> edited(old.get(), typed, progress)));
    }

    /** The experiment that shows a file's script, or else its rule, at three frame rates. */
    static Experiment comparison(String fileName, String source, Progress progress) {
        Optional<ScriptKind> kind = ScriptKind.of(fileName, source);
        if (kind.isPresent()) {
            return ScriptStager.comparison(
                    ScriptStager.stage(fileName, kind.get().read(source, Siblings.NONE), Map.of(), progress), progress);
        } else if (source.isBlank()) {
            throw new InputError("editor.empty");
        }
        Rule rule = Rule.parse(source);
        Experiment lanes = CodeSamples.ruleLanes();
        lanes.setup(0).check(rule);
        return RuleEdits.withRule(lanes, 0, rule);
    }

    /** A script with other text in the same language. It keeps its engine, unless the text shows more signs of another. */
    public static LaneScript edited(LaneScript old, String source, Progress progress) {
        ScriptFile file = old.file();
        ScriptEngine likeliest = ScriptCatalog.engineOfText(file.language(), source);
        ScriptEngine engine = likeliest.signs(source) > file.engine().signs(source)
                        && likeliest.signs(source) > likeliest.signs(old.source())
                ? likeliest
                : file.engine();
        return ScriptStager.restage(
                old, new ScriptFile(source, file.language(), engine, Siblings.NONE), old.fields(), progress);
    }

    /** A lesson's script with other text. It keeps its engine, and is played with the same keys. */
    static LaneScript inSameEngine(LaneScript old, String source, Progress progress) {
        LaneScript staged = ScriptStager.stage(old.name(), old.file().withSource(source), old.staging(), progress);
        return new LaneScript(old.name(), staged.file(), old.staging(), staged.shows());
    }

    private static LaneScript stage(ScriptKind kind, String source, Progress progress) {
        return ScriptStager.stage("", kind.read(source, Siblings.NONE), Map.of(), progress);
    }
}
