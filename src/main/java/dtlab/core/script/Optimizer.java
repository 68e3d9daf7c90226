package dtlab.core.script;

/** Makes code that has run often faster. The core has no means to, so the platform may supply one. */
@FunctionalInterface
public interface Optimizer {
    Optimizer NONE = op -> op;

    /** An op that gives the same bits as this one. */
    Op optimize(Op op);
}
