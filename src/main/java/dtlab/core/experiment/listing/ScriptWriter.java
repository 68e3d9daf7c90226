package dtlab.core.experiment.listing;

import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.rule.SpelledPrinter;
import dtlab.core.text.Numbers;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Writes scripts for one engine. The statements are in the style of C, unless a subclass spells them otherwise. */
abstract class ScriptWriter {
    private final String engine;
    private final String language;
    private final String indent;

    ScriptWriter(String engine, String language, String indent) {
        this.engine = engine;
        this.language = language;
        this.indent = indent;
    }

    final ScriptEngine engine() {
        return ScriptCatalog.engine(engine);
    }

    final SourceLanguage language() {
        return ScriptCatalog.language(language);
    }

    final String indent() {
        return indent;
    }

    String title() {
        return engine().title();
    }

    abstract String file(UpdatePlan plan);

    /** Whether a frame of this length reaches the script unchanged, or changed in a way that the script's own clamp hides. */
    boolean passesOn(double frame, double clamp) {
        return true;
    }

    /** Whether a script can give the engine a physics tick of this size, which keeps up in a frame of this length. */
    boolean canTick(double size, double frame) {
        return false;
    }

    /** The option of the engine's loop that sets its tick, if a script can set that too. */
    String tickOption() {
        return "";
    }

    String variable(String name, UpdatePlan plan) {
        return name;
    }

    String function(String name) {
        return "Math." + name;
    }

    /** What goes before a local variable's first assignment. */
    String declaration() {
        return "const ";
    }

    String assignment(String target, String operator, String value) {
        return target + " " + operator + " " + value + ";";
    }

    /** The lines that open an {@code if} or a {@code while}. */
    List<String> opening(String keyword, String condition) {
        return List.of(keyword + " (" + condition + ") {");
    }

    /** The lines between two branches of an {@code if}. The last branch may have an empty condition. */
    List<String> otherwise(String condition) {
        return List.of(condition.isEmpty() ? "} else {" : "} else if (" + condition + ") {");
    }

    List<String> closing() {
        return List.of("}");
    }

    /** A field's first value. A step such as a sixtieth of a second is written as that fraction. */
    final String number(double value, String pointZero) {
        double count = Math.rint(1 / value);
        if (Numbers.exact(value).length() > 8 && count > 1 && 1 / count == value) {
            return "1" + pointZero + " / " + Numbers.exact(count);
        }
        String text = Numbers.exact(value);
        return text + (text.matches("-?\\d+") ? pointZero : language().floatSuffix());
    }

    /** Lines with an empty one after them, unless there are none. */
    static String paragraph(String lines) {
        return lines.isEmpty() ? "" : lines + "\n";
    }

    /** A line for each field. The pattern has {@code NAME} and {@code VALUE}. */
    final String fields(Map<String, Double> values, String pattern, String pointZero, UnaryOperator<String> spelling) {
        var lines = new StringBuilder();
        values.forEach((name, value) -> lines.append(
                        pattern.replace("NAME", spelling.apply(name)).replace("VALUE", number(value, pointZero)))
                .append('\n'));
        return lines.toString();
    }

    /** The callback's statements, indented so many times, each with its line break. */
    final String body(UpdatePlan plan, int depth) {
        var printer = new SpelledPrinter(
                name -> variable(name, plan), this::function, language().floatSuffix());
        var declared = new HashSet<>(Set.of("dt"));
        var body = new BlockWriter(this, depth) {
            /** A built-in listing gives each local variable one value. */
            @Override
            String assignment(Statement.Assign assign) {
                boolean isNew = !plan.isField(assign.name()) && declared.add(assign.name());
                return (isNew ? declaration() : "")
                        + ScriptWriter.this.assignment(
                                variable(assign.name(), plan), assign.operator(), condition(assign.value()));
            }

            @Override
            String condition(Expr condition) {
                return printer.write(condition);
            }
        };
        body.write(plan.opening);
        if (plan.condition == null) {
            body.write(plan.steps);
        } else {
            body.repeat(plan.condition, plan.steps);
        }
        return body.text();
    }
}
