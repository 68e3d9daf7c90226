package dtlab.core.script.compile;

/** What an {@link Instruction} does. Operands are on the stack, the last on top. A store leaves the value there. */
public enum Opcode {
    /** Starts the statement whose {@link Site} has this number. */
    STATEMENT,
    CONSTANT,
    POP,
    DUPLICATE,
    DUPLICATE_TWO,
    /** A variable by its slot, so many functions out. */
    LOAD,
    STORE,
    /** A name that is no variable of a function: a member, a global, or something built in. */
    LOAD_NAME,
    STORE_NAME,
    STORE_GLOBAL,
    SELF,
    /** Replaces nil, which is about to be used as a number or an object, by a stand-in of this name. */
    DEFINED,
    GET,
    SET,
    GET_ELEMENT,
    SET_ELEMENT,
    UNARY,
    /** With the number 1, it is that of an assignment such as {@code +=}. */
    BINARY,
    CONVERT,
    /** The value of a variable or field that is declared without one. */
    ZERO,
    INSPECTED,
    JUMP,
    /** A jump back, at which the budget is checked. */
    LOOP,
    JUMP_UNLESS,
    /** These keep the value if they jump, and drop it if they do not. */
    AND,
    OR,
    COALESCE,
    /** Keeps the value either way. */
    JUMP_IF_NIL,
    CALL,
    CALL_NAME,
    CALL_MEMBER,
    CALL_SUPER,
    /** Wraps a value as a {@code ref} argument, and unwraps it. */
    CELL,
    UNCELL,
    LIST,
    MAP,
    TEXT,
    CLOSURE,
    CLASS,
    IMPORT,
    /** Replaces a collection by an iterator; with a number above 0, by one over so many of its items. */
    ITERATE,
    /** Pushes the next item of the iterator in a slot, or jumps. */
    NEXT,
    /** Replaces a value by a list of its items. */
    UNPACK,
    /** Replaces such a list by one of its items, or by those from that one on. */
    ITEM,
    REST,
    YIELD,
    RETURN,
    THROW
}
