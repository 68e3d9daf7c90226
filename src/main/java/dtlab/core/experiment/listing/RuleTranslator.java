package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.scene.Slot;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.rule.SpelledPrinter;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes one rule as a whole script that does the same, bugs included. A rule has only numbers, so a test that it counts with
 * becomes {@code test ? 1 : 0}, and a number that it tests {@code number != 0}.
 */
abstract class RuleTranslator {
    private static final SpelledPrinter PRINTER = new SpelledPrinter(name -> name, name -> name, "");

    /** A first value that the scene gives is written with this many digits. The scene then sets it exactly. */
    private static final int GIVEN_DIGITS = 6;

    final ScriptWriter writer;
    final RulePlan plan;
    private final RuleComments comments;
    private final Set<String> taken;

    /** {@code taken} are the words that the language or the engine has a use for, with spaces between. */
    RuleTranslator(ScriptWriter writer, Rule rule, SceneValues scene, String taken) {
        this.writer = writer;
        this.taken = Set.copyOf(Arrays.asList(taken.split(" ", -1)));
        plan = new RulePlan(rule, scene);
        comments = new RuleComments(rule.source(), plan);
    }

    abstract String file();

    /** The frame's dt. */
    abstract String dt();

    /** x or y, as the function that is being written reads it. */
    abstract Expr position(String axis);

    /** A test of one of the buttons in {@link Slot#WITH_KEYS}. */
    abstract String key(String button, KeyRead.Phase phase);

    /** What follows a whole number to make it a floating-point one. */
    abstract String pointZero();

    /** What goes before a local variable's first assignment. */
    abstract String local(boolean isFlag, boolean isChanged);

    /** A name as the language writes names. */
    String cased(String name) {
        return name;
    }

    /** A field, as the functions reach it. */
    String member(String identifier) {
        return identifier;
    }

    String commentMark() {
        return "// ";
    }

    /** Changes the operators of C to the language's own. */
    String withOperators(String code) {
        return code;
    }

    /** The test and both values are ready to print. */
    Expr conditional(Expr test, Expr then, Expr otherwise) {
        return new Expr.Conditional(test, then, otherwise);
    }

    /** The operands are ready to print. Only JavaScript's bit operators work as a rule's do. */
    Expr arithmetic(Expr left, String operator, Expr right) {
        if (!"+-*/%".contains(operator)) {
            throw refusal(operator);
        }
        return joined(left, operator, right);
    }

    /** The arguments are ready to print. A subclass passes on all that its library has under the rule's name. */
    Expr call(Builtin function, List<Expr> arguments) {
        return switch (function) {
            // The engines do not round a half as a rule does.
            case ROUND -> call(Builtin.FLOOR, List.of(joined(arguments.get(0), "+", number(0.5))));
            case CLAMPED_LERP ->
                call(
                        Builtin.LERP,
                        List.of(
                                arguments.get(0),
                                arguments.get(1),
                                call(Builtin.CLAMP, List.of(arguments.get(2), number(0), number(1)))));
            case SIGN_OR_ONE -> conditional(joined(arguments.get(0), ">=", number(0)), number(1), number(-1));
            case ROUND_TO_EVEN -> throw refusal(function.spelling);
            default -> called(writer.function(function.spelling), arguments);
        };
    }

    /** The line that assigns x or y, given a value that is ready to print. */
    String move(String axis, String operator, Expr value) {
        return writer.assignment(print(position(axis)), operator, print(value));
    }

    final InputError refusal(String what) {
        return new InputError(
                "lanescript.untranslatable",
                Names.quote(what),
                writer.language().title());
    }

    final String identifier(String name) {
        var joined = new StringBuilder();
        for (String part : name.replace("$", "_").split("\\.", -1)) {
            joined.append(joined.length() == 0 ? part : Character.toUpperCase(part.charAt(0)) + part.substring(1));
        }
        return cased(taken.contains(cased(joined.toString())) ? joined + SceneValues.RENAMED : joined.toString());
    }

    private Expr variable(String name) {
        KeyRead key = plan.keys.get(name);
        if (key != null) {
            return code(Slot.WITH_KEYS.indexOf(key.button()) >= Slot.LEFT ? key(key.button(), key.phase()) : "false");
        } else if (RulePlan.isPosition(name)) {
            return position(name);
        }
        return code(
                name.equals(RulePlan.DT)
                        ? dt()
                        : plan.fields.containsKey(name) ? member(identifier(name)) : identifier(name));
    }

    /** One of the rule's expressions as a number, ready to print. */
    private Expr value(Expr expr) {
        if (plan.isTest(expr)) {
            return conditional(test(expr), number(1), number(0));
        } else if (expr instanceof Expr.Constant constant) {
            return number(constant.value());
        } else if (expr instanceof Expr.Variable read) {
            return variable(read.name());
        } else if (expr instanceof Expr.Unary unary) {
            Expr operand = value(unary.operand());
            return switch (unary.operator()) {
                case "-" -> negated(operand);
                case "~" -> arithmetic(operand, "^", number(-1));
                default -> operand;
            };
        } else if (expr instanceof Expr.Conditional choice) {
            return conditional(test(choice.condition()), value(choice.then()), value(choice.otherwise()));
        } else if (expr instanceof Expr.Chain chain) {
            Expr result = value(chain.operands().get(0));
            for (int i = 0; i < chain.operators().size(); i++) {
                result = arithmetic(
                        result, chain.operators().get(i), value(chain.operands().get(i + 1)));
            }
            return result;
        }
        var call = (Expr.Call) expr;
        List<Expr> arguments = call.arguments().stream().map(this::value).toList();
        boolean isIdle = call.function().most > 3 && arguments.size() == 1;
        boolean staysWithin = call.function() == Builtin.LERP
                && Math.abs(RulePlan.constant(call.arguments().get(2)) - 0.5) <= 0.5;
        return isIdle ? arguments.get(0) : staysWithin ? usualLerp(arguments) : call(call.function(), arguments);
    }

    /** A lerp whose weight is known to be from 0 to 1. */
    Expr usualLerp(List<Expr> arguments) {
        return call(Builtin.LERP, arguments);
    }

    /** One of the rule's expressions as true or false, ready to print. */
    private Expr test(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return code(String.valueOf(constant.value() != 0));
        } else if (!plan.isTest(expr)) {
            return joined(value(expr), "!=", number(0));
        } else if (expr instanceof Expr.Variable read) {
            return variable(read.name());
        } else if (RulePlan.isLogic(expr)) {
            return expr.withParts(expr.parts().stream().map(this::test).toList());
        }
        var chain = (Expr.Chain) expr;
        int last = chain.operators().size() - 1;
        Expr left = last == 0
                ? chain.operands().get(0)
                : new Expr.Chain(
                        chain.operands().subList(0, last + 1), chain.operators().subList(0, last));
        return joined(
                value(left), chain.operators().get(last), value(chain.operands().get(last + 1)));
    }

    /** Two operands, without brackets around a left one whose operators bind as this one does. */
    static Expr joined(Expr left, String operator, Expr right) {
        var operands = new ArrayList<>(List.of(left));
        var operators = new ArrayList<String>();
        if (left instanceof Expr.Chain chain
                && Stream.of("+-", "*/%")
                        .anyMatch(level -> level.contains(operator)
                                && level.contains(chain.operators().get(0)))) {
            operands = new ArrayList<>(chain.operands());
            operators.addAll(chain.operators());
        }
        operands.add(right);
        operators.add(operator);
        return new Expr.Chain(operands, operators);
    }

    static Expr negated(Expr value) {
        return value instanceof Expr.Unary unary && unary.operator().equals("-")
                ? unary.operand()
                : new Expr.Unary("-", value);
    }

    /** Text that is printed as it is, and never needs brackets. */
    static Expr code(String text) {
        return RulePlan.variable(text);
    }

    final Expr called(String function, List<Expr> arguments) {
        return code(arguments.stream().map(this::print).collect(Collectors.joining(", ", function + "(", ")")));
    }

    final Expr number(double value) {
        if (value == Math.PI) {
            return code(writer.function("PI"));
        }
        String digits = Numbers.exact(Math.abs(value));
        Expr size = code(digits
                + (digits.matches("\\d+") ? pointZero() : writer.language().floatSuffix()));
        return value < 0 ? negated(size) : size;
    }

    final String print(Expr ready) {
        return PRINTER.write(ready);
    }

    /** A line for each field but x and y, under its comments. The patterns have {@code TYPE}, {@code NAME} and {@code VALUE}. */
    final String fields(String indent, String setting, String state) {
        var lines = new StringBuilder();
        for (RulePlan.Field field : plan.fields.values()) {
            if (!RulePlan.isPosition(field.name())) {
                comments(field.position())
                        .forEach(comment -> lines.append(indent).append(comment).append('\n'));
                boolean isFlag = plan.isFlag(field.name());
                String line = (field.given() && !Slot.BLOCK.contains(field.name()) ? setting : state)
                        .replace("VALUE", isFlag ? String.valueOf(field.first() != 0) : firstValue(field))
                        .replace("TYPE", isFlag ? "bool" : "float")
                        .replace("NAME", identifier(field.name()));
                lines.append(indent).append(line).append('\n');
            }
        }
        return lines.toString();
    }

    final String firstValue(RulePlan.Field field) {
        return print(number(
                field.given()
                        ? Numbers.round(BigDecimal.valueOf(field.first()), GIVEN_DIGITS)
                                .doubleValue()
                        : field.first()));
    }

    private List<String> comments(SourcePosition position) {
        return comments.at(position).stream()
                .map(words -> commentMark() + words)
                .toList();
    }

    /** The start block or the update, indented so many times. The update has the comments that follow it. */
    final String body(List<Statement> statements, int depth) {
        var declared = new HashSet<String>();
        List<Statement.Assign> all = RulePlan.assignments(statements);
        var body = new BlockWriter(writer, depth) {
            @Override
            String assignment(Statement.Assign assign) {
                String name = assign.name();
                String operator = assign.operator();
                Expr value = plan.isFlag(name) ? test(assign.value()) : value(assign.value());
                if (!operator.matches("[-+*/]?=")) {
                    value = arithmetic(variable(name), operator.replace("=", ""), value);
                    operator = "=";
                }
                if (RulePlan.isPosition(name)) {
                    return withOperators(move(name, operator, value));
                }
                String target = print(variable(name));
                boolean isNew = !plan.fields.containsKey(name) && declared.add(name) && !target.equals(dt());
                boolean isChanged =
                        all.stream().filter(each -> each.name().equals(name)).count() > 1;
                return withOperators((isNew ? local(plan.isFlag(name), isChanged) : "")
                        + writer.assignment(target, operator, print(value)));
            }

            @Override
            String condition(Expr condition) {
                return withOperators(print(test(condition)));
            }

            @Override
            List<String> commentsAt(SourcePosition position) {
                return comments(position);
            }
        };
        body.write(statements.stream().filter(statement -> !copiesDt(statement)).toList());
        if (statements.equals(plan.update)) {
            comments(RuleComments.END).forEach(body::line);
        }
        return body.text();
    }

    /** Whether it would be written {@code dt = dt}. */
    private boolean copiesDt(Statement statement) {
        return statement instanceof Statement.Assign assign
                && assign.value().equals(RulePlan.variable(RulePlan.DT))
                && assign.operator().equals("=")
                && identifier(assign.name()).equals(dt())
                && !plan.fields.containsKey(assign.name());
    }
}
