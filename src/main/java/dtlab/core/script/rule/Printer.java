package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import dtlab.core.text.Numbers;
import dtlab.core.text.Strings;
import java.util.List;
import java.util.stream.Collectors;

/** Writes rules as text that parses to the same statements. */
final class Printer {
    private static final int CHOICE = -1;
    private static final int UNARY = Vocabulary.LEVELS.size();

    private Printer() {}

    static String of(List<Statement> start, List<Statement> update) {
        return start.isEmpty()
                ? lines(update)
                : "start {\n" + indented(start) + "}\nupdate {\n" + indented(update) + "}";
    }

    private static String indented(List<Statement> statements) {
        return Strings.lines(lines(statements)).map(line -> "  " + line + "\n").collect(Collectors.joining());
    }

    private static String lines(List<Statement> statements) {
        return statements.stream().map(Printer::of).collect(Collectors.joining("\n"));
    }

    static String of(Statement statement) {
        if (statement instanceof Statement.Assign assign) {
            return assign.name() + " " + assign.operator() + " " + of(assign.value());
        }
        if (statement instanceof Statement.Declare declare) {
            return "var " + declare.name();
        }
        var choice = (Statement.If) statement;
        String branches = choice.branches().stream()
                .map(branch -> condition(branch.condition()) + " " + braced(branch.body()))
                .collect(Collectors.joining(" else "));
        return choice.otherwise().isEmpty() ? branches : branches + " else " + braced(choice.otherwise());
    }

    static String condition(Expr condition) {
        return "if (" + of(condition) + ")";
    }

    private static String braced(List<Statement> body) {
        return "{\n" + indented(body) + "}";
    }

    private static String of(Expr expr) {
        return of(expr, CHOICE);
    }

    /** In brackets if it binds more loosely than {@code needed}. */
    private static String of(Expr expr, int needed) {
        String text;
        int level = UNARY;
        if (expr instanceof Expr.Constant constant) {
            text = Numbers.exact(constant.value());
        } else if (expr instanceof Expr.Variable variable) {
            text = variable.name();
        } else if (expr instanceof Expr.Unary unary) {
            String operand = of(unary.operand(), UNARY);
            text = unary.operator() + (operand.startsWith(unary.operator()) ? " " : "") + operand;
        } else if (expr instanceof Expr.Chain chain) {
            level = Vocabulary.level(chain.operators().get(0));
            var out = new StringBuilder(of(chain.operands().get(0), level + 1));
            for (int i = 0; i < chain.operators().size(); i++) {
                out.append(' ')
                        .append(chain.operators().get(i))
                        .append(' ')
                        .append(of(chain.operands().get(i + 1), level + 1));
            }
            text = out.toString();
        } else if (expr instanceof Expr.Conditional choice) {
            level = CHOICE;
            text = of(choice.condition(), 0) + " ? " + of(choice.then()) + " : " + of(choice.otherwise());
        } else {
            var call = (Expr.Call) expr;
            text = call.arguments().stream()
                    .map(Printer::of)
                    .collect(Collectors.joining(", ", call.function().spelling + "(", ")"));
        }
        return level < needed ? "(" + text + ")" : text;
    }
}
