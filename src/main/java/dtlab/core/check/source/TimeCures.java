package dtlab.core.check.source;

import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Cures for statements that do use the time, but wrongly. Unlike {@link Cures}, they need no new way to read dt. */
final class TimeCures {
    /** What a limit on dt is raised to, in frames of the design rate. */
    private static final int ROOMY_LIMIT = 6;

    private final ScriptFile file;
    private final int designFps;

    TimeCures(ScriptFile file, int designFps) {
        this.file = file;
        this.designFps = designFps;
    }

    private List<SyntaxNode> nodes(Site site) {
        var nodes = new ArrayList<SyntaxNode>();
        site.expressions().forEach(expression -> expression.walkOwn(nodes::add));
        nodes.removeIf(node -> node.span().isEmpty());
        return nodes;
    }

    private String text(SyntaxNode node) {
        return node.span().in(file.source());
    }

    private static boolean isFrameTime(Expression expression) {
        Expression bare = CodeShape.bare(expression);
        return CodeShape.isFrameTime((bare instanceof Expression.Call call ? call.callee() : bare).lastName());
    }

    /** Replaces each factor of dt by its value at the design rate, {@code units} to a second. */
    List<Cures.Cure> extraDt(Site site, double units) {
        var cures = new ArrayList<Cures.Cure>();
        double value = units / designFps;
        String by = units == 1
                ? " / " + designFps
                        + (file.language().floatSuffix().isEmpty()
                                ? ".0"
                                : file.language().floatSuffix())
                : " * " + Cures.literal(file, value);
        for (SyntaxNode node : nodes(site)) {
            if (node instanceof Expression.Binary product
                    && product.operator() == Operator.MULTIPLY
                    && (isFrameTime(product.right()) || isFrameTime(product.left()))) {
                Expression other = isFrameTime(product.right()) ? product.left() : product.right();
                cures.add(new Cures.Cure(
                        site, Remedy.EXTRA_DT, List.of(TextEdit.replace(product.span(), text(other) + by))));
            }
        }
        return cures;
    }

    /** Raises the limit in {@code min(dt, 1 / 60)}. */
    List<Cures.Cure> clamp(Site site) {
        var cures = new ArrayList<Cures.Cure>();
        for (SyntaxNode node : nodes(site)) {
            if (node instanceof Expression.Call call
                    && NameHints.has(call.callee().lastName(), "min clamp")
                    && (CodeShape.hasFrameTime(call) || nodes(site).stream().anyMatch(CodeShape::hasFrameTime))) {
                call.arguments().stream()
                        .filter(limit -> CodeShape.number(limit) != 0 && !CodeShape.hasFrameTime(limit))
                        .forEach(limit -> {
                            double number = CodeShape.number(limit);
                            String raised = Double.isNaN(number)
                                    ? ROOMY_LIMIT + " * (" + text(limit) + ")"
                                    : Cures.literal(file, number * ROOMY_LIMIT);
                            cures.add(new Cures.Cure(
                                    site, Remedy.CLAMP, List.of(TextEdit.replace(limit.span(), raised))));
                        });
            }
        }
        return cures;
    }

    /** Takes out the rounding, or has the engine keep fractions; and multiplies the amount by {@code factor}. */
    List<Cures.Cure> fraction(Site site, double factor) {
        if (!(site.statement() instanceof Stmt.Evaluate evaluate
                && evaluate.expression() instanceof Expression.Assign assign
                && assign.operator() != null)) {
            return List.of();
        }
        Expression amount = CodeShape.bare(assign.value());
        if (amount instanceof Expression.Cast cast) {
            amount = CodeShape.bare(cast.value());
        } else if (amount instanceof Expression.Call call
                && call.arguments().size() == 1
                && NameHints.has(call.callee().lastName(), "int floor round trunc ceil")) {
            amount = call.arguments().get(0);
        }
        String code = text(amount);
        if (Math.abs(factor - 1) > 0.02) {
            Expression first = amount;
            while (first instanceof Expression.Binary product
                    && product.operator().isProduct()) {
                first = product.left();
            }
            code = Double.isNaN(CodeShape.number(first))
                    ? Cures.literal(file, Double.parseDouble(Numbers.significant(factor, 3))) + " * (" + code + ")"
                    : Cures.literal(file, Double.parseDouble(Numbers.significant(CodeShape.number(first) * factor, 3)))
                            + code.substring(first.span().end() - amount.span().start());
        }
        var edits = new ArrayList<>(file.engine()
                .keepFractions(new FixPlace(file.source(), file.compiled().tree(), site.function(), site.statement())));
        edits.add(TextEdit.replace(assign.value().span(), code));
        edits.addAll(floatDeclaration(CodeShape.noun(assign.target())));
        return List.of(new Cures.Cure(site, Remedy.FRACTION, edits));
    }

    /** Turns {@code timer = 0} into {@code timer -= period}, with the period that was seen at the design rate. */
    List<Cures.Cure> remainder(Site site, double seenSeconds) {
        Site parent = site.parent();
        if (parent != null
                && parent.statement() instanceof Stmt.If choice
                && CodeShape.bare(choice.test()) instanceof Expression.Binary test
                && test.operator().isOrder()
                && site.statement() instanceof Stmt.Evaluate evaluate
                && evaluate.expression() instanceof Expression.Assign reset
                && CodeShape.number(reset.value()) == 0) {
            boolean inMillis = CodeShape.number(test.right()) > 1;
            String period = Double.isNaN(CodeShape.number(test.right()))
                    ? text(test.right())
                    : Cures.literal(file, seenSeconds * (inMillis ? 1000 : 1));
            String timer = text(reset.target());
            // Lua has only the second form.
            return Stream.of(timer + " -= ", timer + " = " + timer + " - ")
                    .map(start -> new Cures.Cure(
                            site,
                            Remedy.REMAINDER,
                            List.of(
                                    TextEdit.replace(test.right().span(), period),
                                    TextEdit.replace(reset.span(), start + period))))
                    .toList();
        }
        return List.of();
    }

    /** Makes a variable that is declared {@code int} a {@code float}, since it will now hold fractions. */
    List<TextEdit> floatDeclaration(String name) {
        var edits = new ArrayList<TextEdit>();
        file.compiled().tree().walk(node -> {
            boolean isIt = (node instanceof Expression.Field field
                            && field.name().equals(name)
                            && field.type().equals("int"))
                    || (node instanceof Stmt.Declare declare
                            && declare.target().lastName().equals(name)
                            && declare.type().equals("int"));
            if (isIt) {
                int lineStart = node.span().start() - node.span().column() + 1;
                int at = file.source().indexOf("int", lineStart);
                while (at > 0
                        && at < node.span().end()
                        && (Character.isLetterOrDigit(file.source().charAt(at - 1))
                                || Character.isLetterOrDigit(file.source()
                                        .charAt(Math.min(file.source().length() - 1, at + 3))))) {
                    at = file.source().indexOf("int", at + 1);
                }
                if (at >= 0 && at < node.span().end()) {
                    edits.add(new TextEdit(at, at + 3, "float"));
                }
            }
        });
        return edits;
    }

    /** Whether a counter is compared with {@code ==}, or divided with {@code %}, which a fraction would break. */
    boolean needsWholeNumbers(String name) {
        return file.compiled()
                .tree()
                .has(node -> (node instanceof Expression.Index index
                                && CodeShape.bare(index.index()).lastName().equals(name))
                        || (node instanceof Expression.Binary binary
                                && CodeShape.bare(binary.left()).lastName().equals(name)
                                && Set.of(Operator.EQUAL, Operator.NOT_EQUAL, Operator.MODULO, Operator.REMAINDER)
                                        .contains(binary.operator())));
    }
}
