package dtlab.core.script.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A part of the tree. Nodes are told apart by identity, so maps of them are identity maps. */
public interface SyntaxNode {
    Span span();

    /** In the order of the source. */
    List<SyntaxNode> children();

    /** This node and all below it, each before its children. */
    default void walk(Consumer<SyntaxNode> visitor) {
        visitor.accept(this);
        for (SyntaxNode child : children()) {
            child.walk(visitor);
        }
    }

    /** As {@link #walk}, without going into the functions and classes that are defined here. */
    default void walkOwn(Consumer<SyntaxNode> visitor) {
        visitor.accept(this);
        if (!(this instanceof Expression.Function || this instanceof Expression.ClassOf)) {
            for (SyntaxNode child : children()) {
                child.walkOwn(visitor);
            }
        }
    }

    /** Whether this node or one below it passes a test. */
    default boolean has(Predicate<SyntaxNode> test) {
        if (test.test(this)) {
            return true;
        }
        for (SyntaxNode child : children()) {
            if (child.has(test)) {
                return true;
            }
        }
        return false;
    }

    /** Flattens nodes and lists of nodes, and drops absent ones. */
    static List<SyntaxNode> all(@Nullable Object... parts) {
        var nodes = new ArrayList<SyntaxNode>();
        for (Object part : parts) {
            if (part instanceof SyntaxNode node) {
                nodes.add(node);
            } else if (part instanceof List<?> list) {
                for (Object item : list) {
                    nodes.add((SyntaxNode) item);
                }
            }
        }
        return nodes;
    }
}
