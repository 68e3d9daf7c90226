package dtlab.core.script.engine.unity;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * What the names in a script suggest about the scene that it was written for.
 *
 * @param isFlat whether the game has two dimensions
 * @param hasGround whether something stands or jumps
 * @param isSteered whether the script gives its body a whole velocity or position and shows no sign of gravity, as in a game seen from above
 * @param knowsEdges whether it reads the screen's size
 * @param shares the names that stand alone as the last argument of {@code Lerp} or its like, and so must be small
 * @param names all of them, in lower case
 */
record SceneStyle(
        boolean isFlat, boolean hasGround, boolean isSteered, boolean knowsEdges, Set<String> shares, String names) {
    static SceneStyle of(Stmt.Block tree) {
        var words = new HashSet<String>();
        var shares = new HashSet<String>();
        tree.walk(node -> {
            if (node instanceof Expression.Field field) {
                words.add(field.name());
                words.add(field.type());
            } else if (node instanceof Expression.Call call) {
                words.addAll(call.types());
                String name = call.callee().lastName();
                if (call.arguments().size() == 3 && (name.contains("erp") || name.contains("Towards"))) {
                    shares.add(call.arguments().get(2).lastName());
                    call.arguments().get(2).walk(part -> shares.add(curedShare(part)));
                }
            } else if (node instanceof Expression.Assign assign && isVelocity(assign.target())) {
                words.add("MovePosition");
            } else if (node instanceof Expression.Member member
                    && member.name().equals("y")
                    && isVelocity(member.target())) {
                words.add("gravity");
            } else if (node instanceof Expression expression) {
                words.add(expression.lastName());
            }
        });
        String all = String.join(" ", words).toLowerCase(Locale.ROOT).replace("background", "");
        boolean isFlat = all.contains("2d")
                || (all.contains("vector2") && !all.contains("forward") && !words.contains("Rigidbody"));
        boolean hasGround = SourceLanguage.count(all, "ground", "jump", "floor ", "suelo", "chao") > 0;
        return new SceneStyle(
                isFlat,
                hasGround,
                words.contains("MovePosition") && !hasGround && !all.contains("gravity"),
                words.contains("Screen"),
                shares,
                all);
    }

    boolean mentions(String fragment) {
        return names.contains(fragment);
    }

    /** The name in {@code 1 - share} or {@code step * 60}. A fix writes these, and must not change what is guessed. */
    private static String curedShare(SyntaxNode node) {
        if (!(node instanceof Expression.Binary binary)) {
            return "";
        } else if (binary.operator() == Operator.SUBTRACT && isWhole(binary.left(), 1)) {
            return binary.right().lastName();
        }
        return binary.operator() == Operator.MULTIPLY && isWhole(binary.right(), 60)
                ? binary.left().lastName()
                : "";
    }

    private static boolean isWhole(Expression expression, long value) {
        return expression instanceof Expression.Literal literal
                && literal.value() instanceof Long whole
                && whole == value;
    }

    private static boolean isVelocity(Expression expression) {
        return expression instanceof Expression.Member member
                && (member.name().equals("velocity") || member.name().equals("linearVelocity"));
    }
}
