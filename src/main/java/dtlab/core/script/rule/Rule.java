package dtlab.core.script.rule;

import dtlab.core.loop.Callback;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.text.InputError;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A user's update code: its text as they wrote it, and the script that it means. The script has one handler, which a
 * lane calls for every step that its loop takes.
 */
public record Rule(String source, Script script) {
    /** No rule: the lane runs its integrator. */
    public static final Rule NONE = of("", List.of(), List.of());

    public static final int MOST_BYTES = 64 * 1024;

    /** The deepest nesting of brackets and blocks. It keeps the parser and the interpreter within the stack. */
    static final int DEEPEST = 64;

    /** Any text gives a rule, or an {@link InputError} with a line and a column. */
    public static Rule parse(String source) {
        int bytes = source.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_BYTES) {
            throw new SourcePosition(1, 1).error("rule.error.size", bytes, MOST_BYTES);
        }
        var parser = new Parser(source);
        return of(source, parser.start, parser.update);
    }

    private static Rule of(String source, List<Statement> start, List<Statement> update) {
        return new Rule(
                source, new Script(RuleLanguage.INSTANCE, start, List.of(new Script.Handler(Callback.UPDATE, update))));
    }

    /** The same rule in a standard layout, without its comments. */
    public String tidySource() {
        return Printer.of(script.start(), script.handlers().get(0).body());
    }

    /** The names that it assigns or declares, in order of appearance. */
    public List<String> variables() {
        return script.variables();
    }

    /** Whether it is no rule at all, so that the lane runs its integrator. */
    public boolean isBlank() {
        return source.isBlank();
    }
}
