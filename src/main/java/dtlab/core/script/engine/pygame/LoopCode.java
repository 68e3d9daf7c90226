package dtlab.core.script.engine.pygame;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;

/** What a file's text says about its game loop. */
final class LoopCode {
    private LoopCode() {}

    /** A call of {@code Clock.tick}. A method of the script's own with that name is none. */
    static boolean isTick(SyntaxNode node) {
        if (!(node instanceof Expression.Call call && call.callee() instanceof Expression.Member method)) {
            return false;
        }
        return method.name().equals("tick_busy_loop")
                || (method.name().equals("tick")
                        && (method.target() instanceof Expression.Call
                                || NameHints.has(method.target().lastName(), "clock clk fps frame time")
                                || call.arguments().stream().anyMatch(LoopCode::isRate)));
    }

    private static boolean isRate(Expression argument) {
        return argument instanceof Expression.Literal || NameHints.has(argument.lastName(), "fps rate");
    }

    /** Whether a function itself has a loop that goes on for many frames. */
    static boolean holdsLoop(Expression.Function function) {
        return function.body()
                .has(node -> node instanceof Stmt.While loop
                        && (loop.body().has(LoopCode::endsFrame)
                                || NameHints.has(loop.test().lastName(), "run play")));
    }

    private static boolean endsFrame(SyntaxNode node) {
        return isTick(node)
                || (node instanceof Expression.Call call
                        && NameHints.has(call.callee().dotted(), "display.flip display.update event.get"));
    }

    /** Whether it shows that dt is in milliseconds, by taking it straight from the clock or dividing it by 1000. */
    static boolean showsMillis(SyntaxNode node) {
        if (node instanceof Expression.Assign assign) {
            return NameHints.isFrameTime(assign.target().lastName()) && isTick(assign.value());
        } else if (node instanceof Expression.Binary scaled) {
            return NameHints.isFrameTime(scaled.left().lastName())
                    && scaled.right() instanceof Expression.Literal literal
                    && literal.value() instanceof Number factor
                    && factor.doubleValue() == (scaled.operator() == Operator.DIVIDE ? 1000 : 0.001);
        }
        return node instanceof Expression.Parameter parameter
                && NameHints.isFrameTime(parameter.name())
                && parameter.name().endsWith("ms");
    }
}
