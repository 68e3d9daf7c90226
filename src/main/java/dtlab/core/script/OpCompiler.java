package dtlab.core.script;

import dtlab.core.math.SplitMix64;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns statements into {@link Op}s. With a {@link Watcher}, the ops also report what each line reads and writes. */
record OpCompiler(
        Language language,
        Program.Scope scope,
        List<String> names,
        int handler,
        @Nullable Watcher watcher) {
    /** In place of a handler's index, for the start block. */
    static final int START = -1;

    /** The state's slots for the random generator: how many numbers were drawn, and the seed in two halves. */
    static final List<String> RANDOM_SLOTS = List.of(" draws", " seed high", " seed low");

    private static final Op ZERO = new Op.Constant(0);
    private static final Op ONE = new Op.Constant(1);
    private static final Op DT = (s, dt, t) -> dt;
    private static final Op TIME = (s, dt, t) -> t;

    /** A longer chain runs as a loop, so that no rule can overflow the stack. */
    private static final int LONGEST_TREE = 6;

    /** Hears of each read and write. */
    @FunctionalInterface
    interface Watcher {
        void saw(int line, String name, double value, boolean written);
    }

    /** One step: dt and t are set afresh even where the rule assigns them, and then the statements run. */
    Op update(List<Statement> statements) {
        var ops = new ArrayList<Op>();
        names.stream()
                .filter(this::isTime)
                .forEach(name -> ops.add(new Op.Store(names.indexOf(name), name.equals("t") ? TIME : DT)));
        statements.forEach(statement -> ops.add(statement(statement)));
        ops.addAll(GameKeys.remember(handler, names));
        return sequence(ops);
    }

    /** Whether the loop sets this name afresh for every step. */
    private boolean isTime(String name) {
        return language.isDt(name) || name.equals("t");
    }

    Op block(List<Statement> statements) {
        return sequence(statements.stream().map(this::statement).toList());
    }

    private static Op sequence(List<Op> ops) {
        int size = ops.size();
        if (size <= 1) {
            return size == 0 ? ZERO : ops.get(0);
        }
        return new Op.Sequence(sequence(ops.subList(0, size / 2)), sequence(ops.subList(size / 2, size)));
    }

    private Op statement(Statement statement) {
        int line = statement.position().line();
        if (statement instanceof Statement.Assign assign) {
            Op value = expr(assign.value(), line);
            if (!assign.operator().equals("=")) {
                value = binary(
                        assign.operator().replace("=", ""),
                        expr(new Expr.Variable(assign.position(), assign.name()), line),
                        value);
            }
            return watched(new Op.Store(names.indexOf(assign.name()), value), line, assign.name(), true);
        }
        if (!(statement instanceof Statement.If choice)) {
            return ZERO;
        }
        Op[] conditions = choice.branches().stream()
                .map(branch -> expr(branch.condition(), branch.position().line()))
                .toArray(Op[]::new);
        Op[] bodies =
                choice.branches().stream().map(branch -> block(branch.body())).toArray(Op[]::new);
        Op otherwise = block(choice.otherwise());
        return conditions.length == 1
                ? new Op.Choose(conditions[0], bodies[0], otherwise)
                : (s, dt, t) -> {
                    for (int i = 0; i < conditions.length; i++) {
                        if (conditions[i].run(s, dt, t) != 0) {
                            return bodies[i].run(s, dt, t);
                        }
                    }
                    return otherwise.run(s, dt, t);
                };
    }

    private Op expr(Expr expr, int line) {
        if (expr instanceof Expr.Constant constant) {
            return new Op.Constant(constant.value());
        }
        if (expr instanceof Expr.Variable variable) {
            return watched(variable(variable), line, variable.name(), false);
        }
        var parts = new ArrayList<Op>();
        for (Expr part : expr.parts()) {
            parts.add(expr(part, line));
        }
        if (expr instanceof Expr.Unary unary) {
            Op operand = parts.get(0);
            return switch (unary.operator()) {
                case "-" ->
                    operand instanceof Op.Constant constant
                            ? new Op.Constant(-constant.value())
                            : binary("*", new Op.Constant(-1), operand);
                case "!" -> new Op.Choose(operand, ZERO, ONE);
                case "~" -> binary("^", operand, new Op.Constant(-1));
                default -> operand;
            };
        }
        if (expr instanceof Expr.Chain chain) {
            return chain(chain.operators(), parts);
        }
        return expr instanceof Expr.Call call
                ? call(call.function(), parts)
                : new Op.Choose(parts.get(0), parts.get(1), parts.get(2));
    }

    private Op variable(Expr.Variable variable) {
        // this.speed is a variable of its own where the rule assigns it, and else means speed.
        for (String name : List.of(variable.name(), language.unqualified(variable.name()))) {
            Double constant = scope.constants().get(name);
            if (names.contains(name)) {
                return new Op.Load(names.indexOf(name));
            } else if (constant != null) {
                return new Op.Constant(constant);
            } else if (isTime(name)) {
                return name.equals("t") ? TIME : DT;
            } else if (name.equals("step")) {
                return binary("*", DT, new Op.Constant(scope.designFps()));
            } else if (Builtin.withoutLibrary(name).equals("PI")) {
                return new Op.Constant(Math.PI);
            }
        }
        Optional<KeyRead> key = KeyRead.ofEngine(variable.name());
        if (key.isPresent()) {
            return GameKeys.value(key.get(), handler, scope, names);
        }
        List<String> known = Stream.of(names, new TreeSet<>(scope.constants().keySet()), List.of("dt", "t", "step"))
                .flatMap(Collection::stream)
                .filter(name -> !name.startsWith(" "))
                .toList();
        String quoted = Names.quote(variable.name());
        throw Names.nearest(variable.name(), known)
                .map(near -> variable.position().error("rule.error.variable", quoted, near))
                .orElseGet(() -> variable.position().error("rule.error.variable.far", quoted));
    }

    private Op call(Builtin function, List<Op> arguments) {
        if (function == Builtin.RANDOM) {
            int at = names.indexOf(RANDOM_SLOTS.get(0));
            return (s, dt, t) -> SplitMix64.uniform((long) s[at + 1] << 32 | (long) s[at + 2], (long) s[at]++);
        }
        if (function == Builtin.MIN || function == Builtin.MAX) {
            return chain(Collections.nCopies(arguments.size() - 1, function.spelling), arguments);
        }
        IntFunction<Op> argument = i -> i < arguments.size() ? arguments.get(i) : ZERO;
        return new Op.Apply(function, argument.apply(0), argument.apply(1), argument.apply(2));
    }

    private static Op chain(List<String> operators, List<Op> operands) {
        Op[] ops = operands.toArray(Op[]::new);
        if (operators.contains("&&") || operators.contains("||")) {
            boolean decisive = operators.contains("||");
            if (operators.size() <= LONGEST_TREE) {
                Op rest = decisive ? ZERO : ONE;
                for (int i = ops.length - 1; i >= 0; i--) {
                    rest = decisive ? new Op.Choose(ops[i], ONE, rest) : new Op.Choose(ops[i], rest, ZERO);
                }
                return rest;
            }
            return (s, dt, t) -> {
                for (Op op : ops) {
                    if ((op.run(s, dt, t) != 0) == decisive) {
                        return decisive ? 1 : 0;
                    }
                }
                return decisive ? 0 : 1;
            };
        }
        if (operators.size() <= LONGEST_TREE) {
            Op tree = ops[0];
            for (int i = 0; i < operators.size(); i++) {
                tree = binary(operators.get(i), tree, ops[i + 1]);
            }
            return tree;
        }
        DoubleBinaryOperator[] steps =
                operators.stream().map(OpCompiler::arithmetic).toArray(DoubleBinaryOperator[]::new);
        return (s, dt, t) -> {
            double value = ops[0].run(s, dt, t);
            for (int i = 0; i < steps.length; i++) {
                value = steps[i].applyAsDouble(value, ops[i + 1].run(s, dt, t));
            }
            return value;
        };
    }

    private static Op binary(String operator, Op left, Op right) {
        return new Op.Binary(arithmetic(operator), left, right);
    }

    /** Bitwise operators work on the low 32 bits of the whole part, as in JavaScript. */
    private static DoubleBinaryOperator arithmetic(String operator) {
        return switch (operator) {
            case "+" -> (a, b) -> a + b;
            case "-" -> (a, b) -> a - b;
            case "*" -> (a, b) -> a * b;
            case "/" -> (a, b) -> a / b;
            case "%" -> (a, b) -> a % b;
            case "<" -> (a, b) -> a < b ? 1 : 0;
            case "<=" -> (a, b) -> a <= b ? 1 : 0;
            case ">" -> (a, b) -> a > b ? 1 : 0;
            case ">=" -> (a, b) -> a >= b ? 1 : 0;
            case "==" -> (a, b) -> a == b ? 1 : 0;
            case "!=" -> (a, b) -> a != b ? 1 : 0;
            case "&" -> (a, b) -> bits(a) & bits(b);
            case "|" -> (a, b) -> bits(a) | bits(b);
            case "^" -> (a, b) -> bits(a) ^ bits(b);
            case "<<" -> (a, b) -> bits(a) << bits(b);
            case ">>" -> (a, b) -> bits(a) >> bits(b);
            case "min" -> Math::min;
            case "max" -> Math::max;
            default -> throw new IllegalArgumentException(operator);
        };
    }

    private static int bits(double value) {
        return (int) (long) (value % 0x1p32);
    }

    private Op watched(Op op, int line, String name, boolean written) {
        Watcher listener = watcher;
        return listener == null || name.equals(Script.LOG)
                ? op
                : (s, dt, t) -> {
                    double value = op.run(s, dt, t);
                    listener.saw(line, name, value, written);
                    return value;
                };
    }
}
