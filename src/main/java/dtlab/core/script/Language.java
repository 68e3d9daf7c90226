package dtlab.core.script;

/** What the interpreter and the check need to know about the language that a {@link Script} was written in. */
public interface Language {
    /** The language's name in a check's result. */
    String name();

    /** The name of the loop of the engine that the code was written for, or nothing if the code does not show it. */
    String engine();

    /** The step of that engine's fixed callback. */
    double tickSeconds();

    /** The name under which the tree holds a variable that a user has typed, such as {@code x} for {@code this.x}. */
    String canonical(String name);

    /** What a name refers to if the script never assigns it, such as {@code speed} for {@code this.speed}. */
    String unqualified(String name);

    /** Whether a name holds the size of the step. */
    boolean isDt(String name);

    /** One statement as source text, for a suggested fix. */
    String print(Statement statement);

    /** The head of an {@code if} statement as source text. */
    String printCondition(Expr condition);
}
