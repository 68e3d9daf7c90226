package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a C# file. Namespaces are dropped, so that each type is a global. Members that stand outside any class, as in
 * pasted code, are put into one; and statements that stand outside any method become its {@code Update}.
 */
final class CSharpParser extends MemberParser {
    private static final String PASTED_CLASS = "Script";

    private final List<Stmt> imports = new ArrayList<>();
    private final List<Expression.Field> types = new ArrayList<>();
    private final List<Expression.Field> looseMembers = new ArrayList<>();
    private final List<Stmt> looseStatements = new ArrayList<>();

    CSharpParser(String source) {
        super(source);
    }

    Stmt.Block file() {
        Span start = peek().span();
        int namespaces = 0;
        while (!atEnd()) {
            if (accept("namespace")) {
                type();
                if (!accept(";")) {
                    expect("{");
                    namespaces++;
                }
            } else if (at("}")) {
                if (namespaces-- == 0) {
                    throw unexpected();
                }
                next();
            } else {
                topLevel();
            }
        }
        if (namespaces > 0) {
            expect("}");
        }
        Span whole = since(start);
        if (!looseMembers.isEmpty() || !looseStatements.isEmpty()) {
            types.add(pastedClass(whole));
        }
        var statements = new ArrayList<>(imports);
        for (Expression.Field type : typesFirst(types)) {
            Expression name = new Expression.Name(type.span().point(), type.name());
            statements.add(new Stmt.Declare(type.span(), name, "", type.value(), false));
        }
        return new Stmt.Block(whole, statements, true);
    }

    private void topLevel() {
        if (at("global") && peek(1).is("using")) {
            next();
        }
        if (at("using") && !peek(1).is("(") && !peek(1).is("var")) {
            using(next().span());
        } else if (atMember()) {
            for (Expression.Field member : nested(this::member)) {
                (member.value() instanceof Expression.ClassOf ? types : looseMembers).add(member);
            }
        } else {
            looseStatements.add(nestedStatement());
        }
    }

    /** A variable with no modifier is a field if it starts as a constant or the file has methods; else it is worked out in each frame. */
    private boolean atMember() {
        if (Keywords.MODIFIERS.contains(peek().text()) || atFunction()) {
            return true;
        } else if (atTypedName()) {
            int value = typeEnd(0) + 2;
            boolean isConstant = peek(value + 1).is(";")
                    || peek(value + 2).is(";")
                    || peek(value).is("new");
            return !peek(value - 1).is("=") || (isConstant && looseStatements.isEmpty()) || outline.hasMethods();
        }
        return at("[") || at(";") || at("class") || at("struct") || at("enum") || at("interface") || at("delegate");
    }

    private void using(Span start) {
        boolean isStatic = accept("static");
        String name = type();
        if (accept("=")) {
            type();
        } else if (isStatic) {
            imports.add(new Stmt.Import(since(start), "*", name, ""));
        }
        endStatement();
    }

    private Expression.Field pastedClass(Span whole) {
        Span point = whole.point();
        if (!looseStatements.isEmpty()) {
            Stmt body = new Stmt.Block(whole, looseStatements, true);
            Expression update = method(whole, "Update", List.of(), body, "");
            looseMembers.add(0, new Expression.Field(point, "Update", "", update, Expression.FieldKind.METHOD));
        }
        Expression base = new Expression.Name(point, "MonoBehaviour");
        Expression type = new Expression.ClassOf(whole, PASTED_CLASS, base, typesFirst(looseMembers), false);
        return new Expression.Field(whole, PASTED_CLASS, "", type, Expression.FieldKind.STATIC);
    }
}
