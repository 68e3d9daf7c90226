package dtlab.core.format;

import dtlab.core.check.lane.ScriptStager;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.value.Quantity;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.text.InputError;
import dtlab.core.text.Numbers;
import java.util.Map;

/** Reads what a user gives of an engine script: its text, and the values of its fields. */
public final class ScriptTexts {
    /** Room for the longest script in any encoding. */
    public static final long MOST_BYTES = 4L * ScriptFile.MOST_CHARACTERS;

    private ScriptTexts() {}

    /** The experiment that shows a script's file. An error has the script's own line. */
    public static Experiment comparison(String fileName, String source, Progress progress) {
        return ScriptStager.comparison(
                ScriptStager.stage(fileName, ScriptFile.of(source, languageOf(fileName, source)), Map.of(), progress),
                progress);
    }

    /** By the file's extension, or else by the text. */
    static SourceLanguage languageOf(String fileName, String source) {
        return ScriptCatalog.languageOfFile(fileName)
                .or(() -> ScriptCatalog.languageOfText(source))
                .orElseThrow(() -> new InputError("lanescript.language"));
    }

    /** A number, a flag, or else the text as it is. */
    public static Object value(String typed) {
        String text = typed.strip();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return text.equalsIgnoreCase("true");
        }
        return Quantity.parse(text)
                .filter(number -> number.unit().isEmpty() && Double.isFinite(number.value()))
                .<Object>map(Quantity::value)
                .orElse(typed);
    }

    public static String show(Object value) {
        return value instanceof Number number ? Numbers.exact(number.doubleValue()) : value.toString();
    }
}
