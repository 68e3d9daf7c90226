package dtlab.core.script.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of an engine script. Its span leaves out a closing semicolon. */
public sealed interface Stmt extends SyntaxNode {
    record Evaluate(Span span, Expression expression) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(expression);
        }
    }

    /** Makes variables of the block, or with {@code wholeFunction} of the function. Those at a file's top level are its globals. The target is as an assignment's, and the type may be empty. */
    record Declare(
            Span span,
            Expression target,
            String type,
            @Nullable Expression value,
            boolean wholeFunction) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target, value);
        }
    }

    /** Without {@code scoped} it only groups statements, and what they declare outlives it. */
    record Block(Span span, List<Stmt> statements, boolean scoped) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return List.copyOf(statements);
        }
    }

    record If(
            Span span, Expression test, Stmt then, @Nullable Stmt otherwise) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(test, then, otherwise);
        }
    }

    /** {@code step} runs after the body and after a {@code continue}, as in C's {@code for}. */
    record While(
            Span span, Expression test, Stmt body, @Nullable Expression step, boolean testsFirst) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(test, body, step);
        }
    }

    /** The target is declared for the body. */
    record ForEach(Span span, Expression target, Expression items, Stmt body) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(target, items, body);
        }
    }

    /** Only one that falls through is left by {@code break}. */
    record Switch(Span span, Expression subject, List<Case> cases, boolean fallsThrough) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(subject, cases);
        }
    }

    /** With no values it is the default. */
    record Case(Span span, List<Expression> values, Stmt body) implements SyntaxNode {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(values, body);
        }
    }

    record Return(Span span, @Nullable Expression value) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    record Break(Span span) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    record Continue(Span span) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    /** Catches what the script itself throws. {@code last} runs unless the body returns or breaks out. */
    record Try(
            Span span,
            Stmt body,
            String name,
            @Nullable Stmt handler,
            @Nullable Stmt last) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(body, handler, last);
        }
    }

    record Throw(Span span, Expression value) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return SyntaxNode.all(value);
        }
    }

    /** Declares {@code name} as a module, or as one {@code member} of it. The name {@code *} makes all its members visible. */
    record Import(Span span, String name, String module, String member) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }

    /** Python's {@code global} and {@code nonlocal}. */
    record Outer(Span span, List<String> names) implements Stmt {
        @Override
        public List<SyntaxNode> children() {
            return List.of();
        }
    }
}
