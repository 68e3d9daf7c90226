package dtlab.core.script.rule;

import dtlab.core.loop.Callback;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.Numbers;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes rules as text that parses to the same statements. {@link SourcePrinter} does so in a file's own spelling. */
class Printer {
    /** An expression's text, and how tightly that binds. */
    record Piece(String text, int level) {
        static Piece tight(String text) {
            return new Piece(text, Vocabulary.UNARY);
        }

        /** In brackets if it binds more loosely than {@code needed}. */
        String within(int needed) {
            return level < needed ? "(" + text + ")" : text;
        }
    }

    String script(Script script) {
        String engine = script.language().engine();
        if (engine.isEmpty() && script.start().isEmpty()) {
            return lines(script.handlers().get(0).body());
        }
        // These headers name the engine but no language, so that the statements keep their meaning under them.
        List<String> headers = switch (engine) {
            case Header.UNITY -> List.of("Start()", "FixedUpdate()", "Update()", "LateUpdate()");
            case Header.GODOT -> List.of("_ready()", "_physics_process()", "_process()", "lateUpdate()");
            case Header.COCOS -> List.of("onLoad()", "", "update()", "lateUpdate()");
            case Header.PHASER -> List.of("create()", "", "update(_time_, _delta_)", "lateUpdate()");
            default -> List.of("start", "", "update");
        };
        var blocks = new ArrayList<>(List.of(headers.get(0) + " " + braced(script.start())));
        int perFrame = 2;
        for (Script.Handler handler : script.handlers()) {
            blocks.add(
                    headers.get(handler.callback() == Callback.FIXED ? 1 : perFrame++) + " " + braced(handler.body()));
        }
        return String.join("\n", blocks);
    }

    private String lines(List<Statement> statements) {
        return statements.stream().map(this::statement).collect(Collectors.joining("\n"));
    }

    private String braced(List<Statement> body) {
        return Strings.lines(lines(body)).map(line -> "  " + line + "\n").collect(Collectors.joining("", "{\n", "}"));
    }

    String statement(Statement statement) {
        if (statement instanceof Statement.Assign assign) {
            return assign.name().equals(Script.LOG)
                    ? "print(" + text(assign.value()) + ")"
                    : assign.name() + " " + assign.operator() + " " + text(assign.value());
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

    String condition(Expr condition) {
        return "if (" + text(condition) + ")";
    }

    String text(Expr expr) {
        return piece(expr).text();
    }

    Piece piece(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return Piece.tight(Numbers.exact(constant.value()));
        }
        if (expr instanceof Expr.Variable variable) {
            return Piece.tight(variable.name());
        }
        if (expr instanceof Expr.Unary unary) {
            String operand = piece(unary.operand()).within(Vocabulary.UNARY);
            return Piece.tight(unary.operator() + (operand.startsWith(unary.operator()) ? " " : "") + operand);
        }
        if (expr instanceof Expr.Chain chain) {
            return joined(pieces(chain.operands()), chain.operators());
        }
        if (expr instanceof Expr.Conditional choice) {
            return new Piece(
                    piece(choice.condition()).within(0) + " ? " + text(choice.then()) + " : "
                            + text(choice.otherwise()),
                    Vocabulary.CHOICE);
        }
        var call = (Expr.Call) expr;
        return called(call.function().spelling, call.arguments());
    }

    List<Piece> pieces(List<Expr> expressions) {
        return expressions.stream().map(this::piece).toList();
    }

    Piece called(String function, List<Expr> arguments) {
        return Piece.tight(arguments.stream().map(this::text).collect(Collectors.joining(", ", function + "(", ")")));
    }

    static Piece joined(List<Piece> operands, List<String> operators) {
        if (operators.isEmpty()) {
            return operands.get(0);
        }
        int level = Vocabulary.level(operators.get(0));
        var out = new StringBuilder(operands.get(0).within(level + 1));
        for (int i = 0; i < operators.size(); i++) {
            out.append(' ').append(operators.get(i)).append(' ');
            out.append(operands.get(i + 1).within(level + 1));
        }
        return new Piece(out.toString(), level);
    }
}
