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
        var body = new Body(plan, depth);
        body.write(plan.opening);
        if (plan.condition == null) {
            body.write(plan.steps);
        } else {
            body.block("while", plan.condition, plan.steps);
        }
        return body.text.toString();
    }

    private final class Body {
        final StringBuilder text = new StringBuilder();
        private final UpdatePlan plan;
        private final SpelledPrinter printer;
        private final Set<String> declared = new HashSet<>(Set.of("dt"));
        private int depth;

        Body(UpdatePlan plan, int depth) {
            this.plan = plan;
            this.depth = depth;
            printer = new SpelledPrinter(
                    name -> variable(name, plan),
                    ScriptWriter.this::function,
                    language().floatSuffix());
        }

        private void line(String line) {
            text.append(indent.repeat(depth)).append(line).append('\n');
        }

        /** A built-in listing has no {@code else}, and gives each local variable one value. */
        void write(List<Statement> statements) {
            for (Statement statement : statements) {
                if (statement instanceof Statement.Assign assign) {
                    boolean isNew = !plan.isField(assign.name()) && declared.add(assign.name());
                    line((isNew ? declaration() : "")
                            + assignment(
                                    variable(assign.name(), plan), assign.operator(), printer.write(assign.value())));
                } else if (statement instanceof Statement.If choice) {
                    choice.branches().forEach(branch -> block("if", branch.condition(), branch.body()));
                }
            }
        }

        void block(String keyword, Expr condition, List<Statement> statements) {
            opening(keyword, printer.write(condition)).forEach(this::line);
            depth++;
            write(statements);
            depth--;
            closing().forEach(this::line);
        }
    }
}
