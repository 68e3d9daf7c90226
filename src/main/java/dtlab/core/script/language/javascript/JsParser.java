package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statements of JavaScript and TypeScript that C does not have. */
final class JsParser extends JsExpressionParser {
    private final ModuleSyntax modules = new ModuleSyntax(this);

    /** Those of the statements that are being read. */
    private final List<String> labels = new ArrayList<>();

    JsParser(String source, boolean isTyped) {
        super(source, isTyped);
    }

    Stmt.Block file() {
        Stmt.Block file = statementsUntil();
        List<Stmt> statements = Hoisting.inFile(file.statements());
        boolean isCommonJs = file.has(node -> node instanceof Expression.Member member
                && member.target() instanceof Expression.Name owner
                && (owner.name().equals("exports") || member.dotted().equals("module.exports")));
        return new Stmt.Block(
                file.span(), isCommonJs ? ModuleSyntax.asCommonJs(file.span().point(), statements) : statements, true);
    }

    @Override
    protected Stmt statement() {
        types.decorators();
        Span start = peek().span();
        if (types.declaration()) {
            return new Stmt.Block(since(start), List.of(), false);
        } else if (at(Lexeme.Kind.WORD) && peek(1).is(":")) {
            return labelled(start);
        }
        boolean wordFollows = peek(1).kind() == Lexeme.Kind.WORD && !peek(1).startsLine();
        return switch (at(Lexeme.Kind.STRING) ? "" : peek().text()) {
            case "{" -> {
                Stmt.Block block = bracedBlock();
                yield new Stmt.Block(block.span(), Hoisting.inBlock(block.span(), block.statements()), true);
            }
            case "import" -> peek(1).is("(") || peek(1).is(".") ? super.statement() : modules.imports();
            case "export" -> modules.exports();
            case "function", "class" -> definition();
            case "async" -> peek(1).is("function") ? definition() : super.statement();
            case "abstract" -> peek(1).is("class") && accept("abstract") ? definition() : super.statement();
            case "enum" -> modules.enumeration();
            case "const" -> peek(1).is("enum") ? modules.enumeration() : super.statement();
            case "namespace", "module" -> wordFollows ? modules.namespace() : super.statement();
            case "break", "continue" -> wordFollows ? jump(start) : super.statement();
            case "with" -> throw unsupported("with");
            default -> super.statement();
        };
    }

    /** Only what is exported by default may lack a name. */
    private Stmt definition() {
        Expression code = nested(at("class") ? this::primary : functions::declared);
        String name = code instanceof Expression.Function function
                ? function.name()
                : code instanceof Expression.ClassOf type ? type.name() : null;
        if (name == null) {
            return new Stmt.Block(code.span(), List.of(), false);
        }
        var target = new Expression.Name(code.span().point(), name.isEmpty() ? "default" : name);
        return new Stmt.Declare(code.span(), target, "", code, false);
    }

    /** A jump to a label is thrown, and is caught around the labelled statement or around its loop's body. */
    private Stmt jump(Span start) {
        String signal = next().text() + " " + peek().text();
        if (!labels.contains(peek().text())) {
            throw unexpected();
        }
        next();
        Stmt jump = new Stmt.Throw(since(start), new Expression.Literal(start.point(), signal));
        endStatement();
        return jump;
    }

    private Stmt labelled(Span start) {
        String label = word();
        expect(":");
        labels.add(label);
        Stmt statement = nestedStatement();
        labels.remove(label);
        return catching("break " + label, start.point(), continuing("continue " + label, statement));
    }

    private Stmt continuing(String signal, Stmt loop) {
        Span point = loop.span().point();
        if (loop instanceof Stmt.While each) {
            return new Stmt.While(
                    each.span(), each.test(), catching(signal, point, each.body()), each.step(), each.testsFirst());
        } else if (loop instanceof Stmt.ForEach each) {
            return new Stmt.ForEach(each.span(), each.target(), each.items(), catching(signal, point, each.body()));
        } else if (loop instanceof Stmt.Block counted) {
            return new Stmt.Block(
                    counted.span(),
                    counted.statements().stream()
                            .map(part -> continuing(signal, part))
                            .toList(),
                    counted.scoped());
        }
        return loop;
    }

    private Stmt catching(String signal, Span point, Stmt body) {
        Expression.Name caught = temporary(point);
        var isOther = new Expression.Binary(point, Operator.NOT_EQUAL, caught, new Expression.Literal(point, signal));
        return new Stmt.Try(
                body.span(),
                body,
                caught.name(),
                new Stmt.If(point, isOther, new Stmt.Throw(point, caught), null),
                null);
    }

    private boolean atDeclaration() {
        return at("var") || at("const") || (at("let") && (isKeyAt(1) || peek(1).is("{")));
    }

    @Override
    protected @Nullable Stmt declaration() {
        if (!atDeclaration()) {
            return null;
        }
        Span start = peek().span();
        boolean wholeFunction = next().is("var");
        var variables = new ArrayList<Stmt>();
        do {
            Span from = variables.isEmpty() ? start : peek().span();
            Expression target = pattern();
            accept("!");
            types.annotation();
            Expression value = accept("=") ? named(nested(this::expression), target.lastName()) : null;
            variables.add(new Stmt.Declare(since(from), target, "", value, wholeFunction));
        } while (accept(","));
        return variables.size() == 1 ? variables.get(0) : new Stmt.Block(since(start), variables, false);
    }

    @Override
    protected @Nullable Stmt forEach(Span start) {
        Expression target = attempt(() -> {
            if (atDeclaration()) {
                next();
            }
            Expression variable = pattern();
            types.annotation();
            return at("of") || at("in") ? variable : null;
        });
        if (target == null) {
            return null;
        }
        boolean overKeys = next().is("in");
        Expression items = expressions();
        expect(")");
        Stmt body = nestedStatement();
        return new Stmt.ForEach(
                start.to(body.span()),
                target,
                overKeys ? new Expression.Unary(items.span().point(), JsSemantics.KEYS, items) : items,
                body);
    }

    @Override
    protected String catchHeader() {
        String name = at("(") && peek(1).kind() == Lexeme.Kind.WORD ? peek(1).text() : "";
        if (at("(")) {
            skipBrackets();
        }
        return name;
    }
}
