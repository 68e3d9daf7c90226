package dtlab.core.script.rule;

import dtlab.core.loop.Callback;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/**
 * A user's update code: its text as they wrote it, and the script that it means. The script has a handler for each
 * callback that the text names, or else one for every step.
 *
 * @param warnings what runs, but probably not as its author meant; each names its line
 */
public record Rule(String source, Script script, List<Text> warnings) {
    /** No rule: the lane runs its integrator. */
    public static final Rule NONE = new Rule(
            "",
            new Script(new RuleLanguage(""), List.of(), List.of(new Script.Handler(Callback.UPDATE, List.of()))),
            List.of());

    public static final int MOST_BYTES = 64 * 1024;

    /** The deepest nesting of brackets and blocks. It keeps the parser and the interpreter within the stack. */
    static final int DEEPEST = 64;

    /** Any text gives a rule, or an {@link InputError} with a line and a column. */
    public static Rule parse(String source) {
        return parse(source, Set.of());
    }

    /** Parses code that reads another rule's variables, among which there may be a {@code delta}. */
    public static Rule parseFormula(String source) {
        return parse(source, Vocabulary.DT);
    }

    private static Rule parse(String source, Set<String> variables) {
        int bytes = source.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_BYTES) {
            throw new SourcePosition(1, 1).error("rule.error.size", bytes, MOST_BYTES);
        }
        Parser parser = Parser.of(source, variables);
        return new Rule(source, parser.script(), parser.warnings());
    }

    /** The same rule in a standard layout, without its comments. */
    public String tidySource() {
        return new Printer().script(script);
    }

    /** The names that it assigns or declares, in order of appearance. */
    public List<String> variables() {
        return script.variables().stream()
                .filter(name -> !name.equals(Script.LOG))
                .toList();
    }

    /** Whether it is no rule at all, so that the lane runs its integrator. */
    public boolean isBlank() {
        return source.isBlank();
    }
}
