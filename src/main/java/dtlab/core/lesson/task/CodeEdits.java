package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.rule.RulePatch;
import dtlab.core.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Changes the conditions that stand in a lane's code and not in its settings. Every line keeps its number. */
final class CodeEdits {
    private static final Pattern ONLY_A_NUMBER = Pattern.compile("-?[\\d.]+f?\\s*(,.*)?");

    private CodeEdits() {}

    /** Gives a variable another first value. */
    static Experiment starting(Experiment experiment, String name, double value) {
        return edit(experiment, rule -> starting(rule, name, value), script -> {
            var fields = new TreeMap<>(script.fields());
            fields.putAll(new SceneValues(Map.of(name, value))
                    .situationOf(script.withFields(Map.of()))
                    .fields());
            return script.withFields(fields);
        });
    }

    private static String starting(Rule rule, String name, double value) {
        List<Statement> start = rule.script().start();
        List<Statement> changed = start.stream()
                .map(statement -> statement instanceof Statement.Assign assign
                                && assign.name().equals(name)
                                && assign.operator().equals("=")
                        ? new Statement.Assign(assign.position(), name, "=", new Expr.Constant(value))
                        : statement)
                .toList();
        return changed.equals(start)
                ? "start { " + name + " = " + Numbers.exact(value) + " } " + rule.source()
                : RulePatch.apply(
                        rule,
                        new Script(
                                rule.script().language(), changed, rule.script().handlers()));
    }

    /** What the text first assigns to a variable, apart from a plain number. */
    static Optional<String> formulaOf(String source, String name) {
        Matcher found = assignments(name).matcher(source);
        while (found.find()) {
            if (!ONLY_A_NUMBER.matcher(found.group(1)).matches()) {
                return Optional.of(found.group(1).strip());
            }
        }
        return Optional.empty();
    }

    /**
     * Makes a variable that is worked out from the time move a quarter further from its first value. Code that lacks the
     * variable is searched for its formula.
     */
    static Experiment stretching(Experiment experiment, String name, String formula, double first) {
        UnaryOperator<String> stretch = source -> {
            Matcher found =
                    (formulaOf(source, name).isPresent() ? assignments(name) : anySpacing(formula)).matcher(source);
            String from = "(" + Numbers.exact(first) + ")";
            var out = new StringBuilder();
            int done = 0;
            while (found.find()) {
                if (!ONLY_A_NUMBER.matcher(found.group(1)).matches()) {
                    out.append(source, done, found.start(1))
                            .append("(" + from + " + ((" + found.group(1) + ") - " + from + ") * 5 / 4)");
                    done = found.end(1);
                }
            }
            return out.append(source, done, source.length()).toString();
        };
        return edit(
                experiment,
                rule -> stretch.apply(rule.source()),
                script -> script.withSource(stretch.apply(script.source())));
    }

    private static Pattern anySpacing(String formula) {
        return Pattern.compile(formula.replace(" ", "")
                .chars()
                .mapToObj(letter -> Pattern.quote(String.valueOf((char) letter)))
                .collect(Collectors.joining(" *", "(?<![\\w.])(", ")(?![\\w.])")));
    }

    private static Pattern assignments(String name) {
        return Pattern.compile(
                "\\b" + Pattern.quote(name) + " *(?:: *\\w* *)?=(?!=) *((?:[^;\\r\\n}#/]|/(?![/*])){1,200})");
    }

    private static Experiment edit(
            Experiment experiment, Function<Rule, String> ofRule, UnaryOperator<LaneScript> ofScript) {
        UnaryOperator<Settings> change = settings -> settings.get(Keys.SCRIPT).isPresent()
                ? settings.with(Keys.SCRIPT, settings.get(Keys.SCRIPT).map(ofScript))
                : settings.get(Keys.RULE).isBlank()
                        ? settings
                        : settings.with(Keys.RULE, Rule.parse(ofRule.apply(settings.get(Keys.RULE))));
        return experiment
                .withTop(change.apply(experiment.top()))
                .withLanes(experiment.lanes().stream()
                        .map(lane -> lane.withOwn(change.apply(lane.own())))
                        .toList());
    }

    /** Whether a lane runs a user's code, and not its scene's own. */
    static boolean hasCode(LaneSetup lane) {
        return lane.hasRule() || lane.script().isPresent();
    }

    static List<LaneSetup> lanes(Experiment experiment) {
        return IntStream.range(0, experiment.lanes().size())
                .mapToObj(experiment::setup)
                .toList();
    }
}
