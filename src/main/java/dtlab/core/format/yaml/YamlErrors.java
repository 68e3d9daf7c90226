package dtlab.core.format.yaml;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import java.util.Iterator;
import java.util.Objects;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns the YAML parser's complaints into the mistakes that people make: a tab, a Chinese colon, an open bracket. */
final class YamlErrors {
    private YamlErrors() {}

    static InputError explain(YamlEngineException failure, String yaml) {
        if (failure instanceof ReaderException unreadable) {
            int at = Math.max(0, yaml.indexOf(unreadable.getCodePoint()));
            int line = (int) Strings.lines(yaml.substring(0, at + 1)).count();
            return new InputError("error.yaml.character", "U+" + Strings.codePointNumber(unreadable.getCodePoint()))
                    .atLine(line);
        }
        if (!(failure instanceof MarkedYamlEngineException marked)) {
            return new InputError("error.yaml.other", Names.quote(String.valueOf(failure.getMessage())));
        }
        String context = Objects.requireNonNullElse(marked.getContext(), "");
        boolean unclosed = context.contains("flow") || context.contains("quoted");
        boolean blameStart = unclosed || context.contains("simple key");
        int found = marked.getProblemMark().map(Mark::getLine).orElse(0);
        int index = blameStart ? marked.getContextMark().map(Mark::getLine).orElse(found) : found;
        // A first line with a full-width colon reads as plain text, and the parser only objects further down.
        int wide = firstWideColon(yaml, index);
        index = wide >= 0 ? wide : index;
        String line = Strings.lines(yaml).skip(index).findFirst().orElse("");
        String advice = wide >= 0 ? "wide" : line.contains("\t") ? "tab" : unclosed ? "unclosed" : "syntax";
        return new InputError("error.yaml." + advice, Names.quote(line.strip())).atLine(index + 1);
    }

    private static int firstWideColon(String yaml, int lastIndex) {
        var wideKey = Pattern.compile("[\\s{-]*+\\w++ *+：");
        Iterator<String> lines = Strings.lines(yaml).iterator();
        for (int index = 0; index <= lastIndex && lines.hasNext(); index++) {
            if (wideKey.matcher(lines.next()).lookingAt()) {
                return index;
            }
        }
        return -1;
    }
}
