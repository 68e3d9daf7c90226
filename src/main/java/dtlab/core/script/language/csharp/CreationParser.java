package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code new}, with the initialisers of objects, collections and arrays. */
abstract class CreationParser extends PatternParser {
    /** The latest declared type of each name, for a {@code new()} that leaves its type out. */
    private final Map<String, String> declaredTypes = new HashMap<>();

    CreationParser(String source) {
        super(source);
    }

    /** The value after the {@code =} of a declaration; null if there is none and the type's zero will do. */
    final @Nullable Expression initialValue(String name, String type) {
        declaredTypes.put(name, type);
        if (!at("=")) {
            return outline.isStruct(type) ? instanceOf(type, peek(-1).span()) : null;
        }
        next();
        return at("{") ? arrayItems(type) : nested(this::expression);
    }

    /** A made-up {@code new} without arguments. */
    static Expression instanceOf(String type, Span near) {
        Span point = near.point();
        return new Expression.Call(
                point, new Expression.Name(point, type), List.of(), List.of(), Expression.CallKind.NEW);
    }

    final Expression creation() {
        String expected = peek(-1).is("=") ? declaredTypes.getOrDefault(peek(-2).text(), "") : "";
        Span start = expect("new").span();
        if (at("[")) {
            return array(start, "");
        } else if (at("{")) {
            return initialized(construction(start, new Expression.Name(start.point(), "object")));
        } else if (at("(")) {
            return initialized(construction(start, className(start.point(), expected)));
        }
        int end = nameEnd(0, 0);
        Lexeme first = peek();
        boolean isInner = end == 3 && peek(1).is(".") && !CSharpLibrary.isNamespace(first.text());
        String type = typeOf(end);
        accept("?");
        if (at("[")) {
            return array(start, type);
        }
        Span span = since(first.span());
        Expression named = isInner
                ? new Expression.Member(span, new Expression.Name(first.span(), first.text()), type, false)
                : className(span, type);
        return initialized(construction(start, named));
    }

    private Expression className(Span span, String type) {
        String name = type.indexOf('<') < 0 ? type : type.substring(0, type.indexOf('<'));
        return new Expression.Name(span, name.isEmpty() || outline.hides(name) ? CSharpLibrary.NEW + name : name);
    }

    private Expression construction(Span start, Expression type) {
        List<Expression> arguments = at("(") ? argumentsOf(type) : List.of();
        return new Expression.Call(since(start), type, arguments, List.of(), Expression.CallKind.NEW);
    }

    /** Names are kept only for the file's own methods. For others, the arguments are taken to be in their order. */
    final List<Expression> argumentsOf(Expression callee) {
        expect("(");
        List<Expression> arguments = separated(")", this::argument);
        if (!outline.definesMethod(callee.lastName())) {
            arguments.replaceAll(argument -> argument instanceof Expression.Named named ? named.value() : argument);
        }
        return arguments;
    }

    private Expression array(Span start, String itemType) {
        expect("[");
        while (at(",")) {
            next();
        }
        List<Expression> sizes = separated("]", this::expression);
        boolean isJagged = at("[");
        while (at("[")) {
            skipBrackets();
        }
        if (at("{")) {
            List<Expression> items = arrayItems(itemType).items();
            return new Expression.ListOf(since(start), items, false);
        }
        return new Expression.Call(
                since(start),
                new Expression.Name(start.point(), CSharpLibrary.ARRAY),
                sizes,
                List.of(isJagged ? "" : itemType),
                Expression.CallKind.NEW);
    }

    private Expression.ListOf arrayItems(String type) {
        Span start = expect("{").span();
        boolean hasFractions = type.startsWith("float") || type.startsWith("double");
        List<Expression> items = separated("}", () -> {
            Expression item = at("{") ? arrayItems(type) : expression();
            return hasFractions && item instanceof Expression.Literal literal && literal.value() instanceof Long whole
                    ? new Expression.Literal(item.span(), whole.doubleValue())
                    : item;
        });
        return new Expression.ListOf(since(start), items, false);
    }

    /** Reads the braces that may follow a new object. */
    final Expression initialized(Expression made) {
        if (!accept("{")) {
            return made;
        }
        Expression.Name object = temporary(made.span());
        List<Stmt> steps = separated("}", () -> new Stmt.Evaluate(peek().span().point(), initializer(object)));
        return holding(object, made, steps, object);
    }

    private Expression initializer(Expression object) {
        Span point = peek().span().point();
        Expression target;
        if (peek(1).is("=")) {
            target = new Expression.Member(point, object, word(), false);
        } else if (accept("[")) {
            target = new Expression.Index(point, object, expression());
            expect("]");
        } else {
            List<Expression> items = accept("{") ? separated("}", this::expression) : List.of(expression());
            Expression add = new Expression.Member(point, object, "Add", false);
            return new Expression.Call(point, add, items, List.of(), Expression.CallKind.PLAIN);
        }
        expect("=");
        return at("{") ? initialized(target) : new Expression.Assign(point, target, null, expression());
    }
}
