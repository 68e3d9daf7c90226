package dtlab.core.script.syntax;

/** What a binary operator means, however a language spells it. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    /** Python's {@code //}. */
    FLOOR_DIVIDE,
    /** Takes the sign of the left side, as in C#, JavaScript and GDScript. */
    REMAINDER,
    /** Takes the sign of the right side, as in Python and Lua. */
    MODULO,
    POWER,
    /** Lua's {@code ..} */
    JOIN,
    EQUAL,
    NOT_EQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    /** The left side is an item or a key of the right. */
    IN,
    /** The left side is an instance of the right, which is a class or a type's name. */
    INSTANCE_OF,
    AND,
    OR,
    /** {@code ??} */
    COALESCE;

    public boolean isSum() {
        return this == ADD || this == SUBTRACT;
    }

    public boolean isProduct() {
        return this == MULTIPLY || this == DIVIDE;
    }

    public boolean isOrder() {
        return this == LESS || this == AT_MOST || this == GREATER || this == AT_LEAST;
    }
}
