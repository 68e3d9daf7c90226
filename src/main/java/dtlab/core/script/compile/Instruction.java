package dtlab.core.script.compile;

/** One step of a {@link Routine}. Which fields it uses depends on its {@link Opcode}. */
public final class Instruction {
    public final Opcode opcode;

    /** A name, a type or an operator. */
    public final String name;

    public final Object operand;

    /** A slot, a count or a site. */
    public final int number;

    /** Where it jumps to; for a variable, how many functions out it is. */
    public int target;

    Instruction(Opcode opcode, String name, Object operand, int number) {
        this.opcode = opcode;
        this.name = name;
        this.operand = operand;
        this.number = number;
    }
}
