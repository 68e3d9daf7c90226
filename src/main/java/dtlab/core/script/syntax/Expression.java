package dtlab.core.script.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code that has a value. What a language has beyond these, its parser writes in terms of them. */
public sealed interface Expression extends SyntaxNode {
    /** A Double, a Long (only in a language that has integers), a String, a Boolean, or null. */
    record Literal(Span span, @Nullable Object value) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    record Name(Span span, String name) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    /** {@code this}, or GDScript's {@code self}. In Python and Lua {@code self} is a plain name. */
    record Self(Span span) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    /** {@code super} or {@code base}. Called, it is the constructor of the base class; its members are those of the base class. */
    record Super(Span span) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    /** {@code optional} is for {@code ?.} */
    record Member(Span span, Expression target, String name, boolean optional) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target);
        }
    }

    record Index(Span span, Expression target, Expression index) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target, index);
        }
    }

    /** {@code types} are those in angle brackets, as in {@code GetComponent<Rigidbody>()}. */
    record Call(Span span, Expression callee, List<Expression> arguments, List<String> types, CallKind kind)
            implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(callee, arguments);
        }
    }

    enum CallKind {
        PLAIN,
        NEW,
        /** Lua's {@code a:b()}, which passes {@code a} first. */
        COLON
    }

    /** An argument given by name. */
    record Named(Span span, String name, Expression value) implements Expression {
        /** The name of a dictionary of named arguments, and the type of a parameter that takes those which no other does. */
        public static final String OTHERS = "**";

        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** An argument that the callee may assign: C#'s {@code ref} and {@code out}. */
    record Reference(Span span, Expression target) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target);
        }
    }

    /** Stands for many items in a call or a list: those of a collection, or with {@code results} all that a Lua call returns. */
    record Spread(Span span, Expression value, boolean results) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** {@code - + ! ~}, or any other that the language's {@code Semantics.unary} knows. */
    record Unary(Span span, String operator, Expression operand) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(operand);
        }
    }

    record Binary(Span span, Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(left, right);
        }
    }

    record Conditional(Span span, Expression test, Expression then, Expression otherwise) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(test, then, otherwise);
        }
    }

    /** The target is a name, a member, an index, or a {@link ListOf} or {@link MapOf} of targets. Among those, a {@link Spread} takes the rest and an {@link Assign} gives a default. */
    record Assign(Span span, Expression target, @Nullable Operator operator, Expression value) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target, value);
        }
    }

    /** {@code ++} and {@code --}. */
    record Increment(Span span, Expression target, int by, boolean prefix) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target);
        }
    }

    /** A list, array or tuple; with {@code results}, the values of Lua's {@code return a, b}. */
    record ListOf(Span span, List<Expression> items, boolean results) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.copyOf(items);
        }
    }

    /** An object, dictionary or table, which {@code Semantics.newMap} builds. */
    record MapOf(Span span, List<Entry> entries) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.copyOf(entries);
        }
    }

    /** Without a key, the value is a {@link Spread} or the next item of a Lua table. */
    record Entry(Span span, @Nullable Expression key, Expression value) implements SyntaxNode {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(key, value);
        }
    }

    /** A string with values in it. */
    record Template(Span span, List<Expression> parts) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return List.copyOf(parts);
        }
    }

    record Cast(Span span, String type, Expression value) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** Makes its function a generator. */
    record Yield(Span span, Expression value) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** Makes its function run as a task, which its caller does not wait for. */
    record Await(Span span, Expression value) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** Statements and then a value: for comprehensions, object initialisers and the like. */
    record Sequence(Span span, List<Stmt> steps, Expression result) implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(steps, result);
        }
    }

    /** The name and the return type may be empty. The span starts at the header. */
    record Function(Span span, String name, List<Parameter> parameters, Stmt body, Binding binding, String returnType)
            implements Expression {
        /** The name that a parser gives to a constructor. */
        public static final String CONSTRUCTOR = "constructor";

        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(parameters, body);
        }
    }

    /** How a function learns which object it was called on. */
    enum Binding {
        /** It does not. */
        NONE,
        /** As {@link Self}. */
        RECEIVER,
        /** It keeps the {@link Self} of the code around it, as a lambda does. */
        LEXICAL,
        /** As its first parameter, as a Python method does. */
        FIRST,
        /** Its class is its first parameter. */
        CLASS
    }

    /** The type may be empty. A {@code rest} parameter takes all further arguments as a list. */
    record Parameter(
            Span span, String name, String type, @Nullable Expression fallback, boolean rest) implements SyntaxNode {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(fallback);
        }
    }

    /** An instance of a struct is copied whenever it is stored. */
    record ClassOf(Span span, String name, @Nullable Expression base, List<Field> members, boolean isStruct)
            implements Expression {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(base, members);
        }
    }

    /** A member of a class. The type may be empty. */
    record Field(
            Span span, String name, String type, @Nullable Expression value, FieldKind kind) implements SyntaxNode {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    enum FieldKind {
        /** Each instance has its own. */
        INSTANCE,
        /** As {@link #INSTANCE}, and the engine's inspector can set it; so with no value here, it is taken to have one there. */
        EXPORTED,
        /** It belongs to the class: a static field, a constant or an inner class. */
        STATIC,
        /** Its value is a {@link Function}, static or not. Methods of one name are told apart by their number of parameters. */
        METHOD,
        GETTER,
        SETTER
    }

    /** Names joined by dots, as {@code transform.position}, without {@code this}; empty for anything else. */
    default String dotted() {
        if (this instanceof Member member) {
            String owner = member.target().dotted();
            return owner.isEmpty() ? member.name() : owner + "." + member.name();
        }
        return this instanceof Name name ? name.name() : "";
    }

    /** The name of a variable or member; empty for anything else. */
    default String lastName() {
        return this instanceof Member member ? member.name() : this instanceof Name name ? name.name() : "";
    }
}
