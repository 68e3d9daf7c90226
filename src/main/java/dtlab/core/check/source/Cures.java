package dtlab.core.check.source;

import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The usual cures that fit the form of one statement, as edits of its text. Each is only a guess until a run shows that it helps. */
final class Cures {
    /** {@code site} is the statement that the edits change. */
    record Cure(Site site, Remedy remedy, List<TextEdit> edits) {}

    private final ScriptFile file;
    private final Site site;
    private final int designFps;
    private final FrameTimeCode dt;
    private final List<Cure> cures = new ArrayList<>();

    Cures(ScriptFile file, Site site, int designFps, FrameTimeCode dt) {
        this.file = file;
        this.site = site;
        this.designFps = designFps;
        this.dt = dt;
    }

    /** For a statement that acts once a frame, the likeliest first. */
    List<Cure> perFrame() {
        Expression target = CodeShape.target(site.statement());
        var nodes = new ArrayList<SyntaxNode>();
        site.expressions().forEach(expression -> expression.walkOwn(nodes::add));
        nodes.removeIf(node -> node.span().isEmpty());
        for (SyntaxNode node : nodes) {
            if (node instanceof Expression.Call call && !call.arguments().isEmpty()) {
                easing(call);
            }
        }
        for (SyntaxNode node : nodes) {
            if (node instanceof Expression.Assign assign && assign.operator() != null) {
                change(assign.operator(), assign.target(), assign.value());
            } else if (node instanceof Expression.Increment increment && target != null) {
                add(Remedy.PER_SECOND, increment, text(target) + (increment.by() > 0 ? " += " : " -= ") + steps());
            } else if (node instanceof Expression.Binary binary
                    && (binary.operator().isSum() || binary.operator().isProduct())) {
                if (target == null
                        ? binary.operator().isSum()
                        : CodeShape.reads(binary.left(), target)
                                || binary.operator().isSum()) {
                    change(binary.operator(), binary.left(), binary.right());
                }
                if (binary.operator() != Operator.SUBTRACT
                        && binary.operator() != Operator.DIVIDE
                        && target != null
                        && CodeShape.reads(binary.right(), target)) {
                    change(binary.operator(), binary.right(), binary.left());
                }
            }
        }
        for (SyntaxNode node : nodes) {
            boolean isWhole = node.span().end() == site.statement().span().end()
                    && node.span().start() == site.statement().span().start();
            if (node instanceof Expression.Call call
                    && (isWhole || NameHints.has(call.callee().lastName(), "move translate"))) {
                amounts(call);
            }
        }
        for (SyntaxNode node : nodes) {
            if (node instanceof Expression.Call sum && !sum.arguments().isEmpty()) {
                vectorAmount(sum);
            }
        }
        return cures;
    }

    /** {@code subject} is changed by {@code amount}. */
    private void change(Operator operator, Expression subject, Expression amount) {
        if (operator.isProduct()) {
            add(Remedy.DECAY, amount, power(text(CodeShape.bare(amount))));
            return;
        } else if (!operator.isSum()) {
            return;
        }
        if (CodeShape.bare(amount) instanceof Expression.Binary product
                && product.operator().isProduct()) {
            if (CodeShape.reads(product.left(), subject)) {
                String kept = product.operator() == Operator.MULTIPLY
                        ? rest(product.right())
                        : "1 - 1" + point() + " / " + factor(product.right());
                add(Remedy.SMOOTHING, product, text(product.left()) + " * (1 - " + power(kept) + ")");
            } else if (product.operator() == Operator.MULTIPLY && CodeShape.reads(product.right(), subject)) {
                add(Remedy.SMOOTHING, product.left(), "(1 - " + power(rest(product.left())) + ")");
            }
        }
        if (!CodeShape.hasFrameTime(amount)) {
            add(Remedy.PER_SECOND, amount, scaled(amount));
        }
    }

    private void easing(Expression.Call call) {
        String name = call.callee().lastName();
        Expression last = call.arguments().get(call.arguments().size() - 1);
        if (NameHints.has(name, "lerp interpolate linear mix")) {
            add(Remedy.SMOOTHING, last, "1 - " + power(rest(last)));
        } else if (NameHints.has(name, "toward approach")) {
            Expression step = call.arguments().get(Math.min(2, call.arguments().size() - 1));
            add(Remedy.LIMITS, step, scaled(step));
        }
    }

    /** A call that moves or pushes by its arguments: by all that can be amounts, by the first, or by the last. */
    private void amounts(Expression.Call call) {
        List<Expression> amounts = call.arguments().stream()
                .filter(argument -> CodeShape.number(argument) != 0
                        && !NameHints.has(argument.dotted(), "space. mode. mode2d. true false")
                        && !(argument instanceof Expression.Literal literal && !(literal.value() instanceof Number)))
                .toList();
        if (amounts.isEmpty()) {
            return;
        }
        Expression last = amounts.get(amounts.size() - 1);
        if (NameHints.has(call.callee().lastName(), "mul scale")) {
            add(Remedy.DECAY, last, power(text(CodeShape.bare(last))));
        }
        var choices = new ArrayList<>(List.of(amounts));
        if (amounts.size() > 1) {
            choices.addAll(List.of(amounts.subList(0, 1), List.of(last)));
        }
        if (amounts.get(0) instanceof Expression.Call made && made.arguments().size() > 1) {
            choices.add(made.arguments().stream()
                    .filter(argument -> CodeShape.number(argument) != 0)
                    .toList());
        } else if (amounts.get(0) instanceof Expression.ListOf pair) {
            choices.add(
                    0,
                    pair.items().stream()
                            .filter(argument -> CodeShape.number(argument) != 0)
                            .toList());
        }
        choices.forEach(chosen -> add(
                Remedy.PER_SECOND,
                chosen.stream()
                        .map(amount -> TextEdit.replace(amount.span(), scaled(amount)))
                        .toList()));
    }

    /** A call that adds a vector, in an engine whose vectors have no operators. */
    private void vectorAmount(Expression.Call call) {
        String name = call.callee().lastName();
        boolean isSum = NameHints.has(name, "add sub");
        Expression amount = call.arguments().get(isSum ? call.arguments().size() - 1 : 0);
        if ((isSum || NameHints.has(name, "translate force impulse")) && Double.isNaN(CodeShape.number(amount))) {
            file.engine()
                    .vectorTimes(text(amount), steps())
                    .ifPresent(scaled -> add(Remedy.PER_SECOND, amount, scaled));
        }
    }

    /** For {@code if (random() < p)}. */
    List<Cure> chance() {
        site.expressions()
                .forEach(expression -> expression.walkOwn(node -> {
                    if (node instanceof Expression.Binary test
                            && (test.operator() == Operator.LESS || test.operator() == Operator.AT_MOST)
                            && CodeShape.isUnitDraw(test.left())) {
                        add(Remedy.CHANCE, test.right(), scaled(test.right()));
                    }
                }));
        return cures;
    }

    private void add(Remedy remedy, SyntaxNode node, String text) {
        add(remedy, List.of(TextEdit.replace(node.span(), text)));
    }

    private void add(Remedy remedy, List<TextEdit> edits) {
        if (!edits.isEmpty() && edits.stream().allMatch(edit -> edit.end() > edit.start())) {
            var all = new ArrayList<>(edits);
            all.addAll(dt.setup());
            cures.add(new Cure(site, remedy, all));
        }
    }

    /** How many frames of the design rate this frame is worth. */
    private String steps() {
        return designFps + " * " + dt.seconds();
    }

    private String scaled(Expression amount) {
        double number = CodeShape.number(amount);
        return Double.isNaN(number)
                ? factor(amount) + " * " + steps()
                : literal(file, number * designFps) + " * " + dt.seconds();
    }

    private String power(String base) {
        return file.engine().power(file.language(), base, steps());
    }

    /** One minus a share. */
    private String rest(Expression share) {
        double number = CodeShape.number(share);
        return Double.isNaN(number) ? "1 - " + factor(share) : literal(file, 1 - number);
    }

    private String point() {
        return ".0" + file.language().floatSuffix();
    }

    private String factor(Expression expression) {
        boolean isLoose = expression instanceof Expression.Conditional
                || (expression instanceof Expression.Binary binary
                        && !binary.operator().isProduct());
        return isLoose ? "(" + text(expression) + ")" : text(expression);
    }

    private String text(SyntaxNode node) {
        return node.span().in(file.source());
    }

    static String literal(ScriptFile file, double value) {
        String digits = Numbers.significant(value, 6);
        return digits.contains(".") ? digits + file.language().floatSuffix() : digits;
    }
}
