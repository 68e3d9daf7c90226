package dtlab.teavm;

import java.util.List;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.util.DefinitionExtractor;

/**
 * Keeps the order of arithmetic. TeaVM writes {@code a + (b + c)} as {@code a + b + c}, and products alike, which
 * rounds differently. It does write {@code a + -(-(b + c))} as it stands, and that has the same value.
 */
final class Brackets {
    private Brackets() {}

    /** Call it after optimising, which can bring sums together, and could take the negations out again. */
    static void keep(Program program) {
        List<Instruction> instructions = Instructions.of(program);
        var definitions = new Instruction[program.variableCount()];
        var defined = new DefinitionExtractor();
        for (Instruction instruction : instructions) {
            instruction.acceptVisitor(defined);
            for (Variable variable : defined.getDefinedVariables()) {
                definitions[variable.getIndex()] = instruction;
            }
        }
        for (Instruction instruction : instructions) {
            if (instruction instanceof BinaryInstruction outer && losesBrackets(outer, definitions)) {
                outer.setSecondOperand(negated(negated(outer.getSecondOperand(), outer), outer));
            } else if (instruction instanceof DoubleConstantInstruction constant
                    && Double.compare(constant.getConstant(), -0.0) == 0) {
                // Minified, subtracting this constant would be written a--0.0. A negation is written with a space.
                var negation = new NegateInstruction(NumericOperandType.DOUBLE);
                negation.setReceiver(constant.getReceiver());
                constant.setConstant(0);
                constant.setReceiver(program.createVariable());
                negation.setOperand(constant.getReceiver());
                constant.insertNext(negation);
            }
        }
    }

    private static boolean losesBrackets(BinaryInstruction outer, Instruction[] definitions) {
        return outer.getOperandType() == NumericOperandType.DOUBLE
                && rank(outer) > 0
                && origin(outer.getSecondOperand(), definitions) instanceof BinaryInstruction inner
                && inner.getOperandType() == NumericOperandType.DOUBLE
                && rank(inner) == rank(outer);
    }

    private static int rank(BinaryInstruction instruction) {
        return switch (instruction.getOperation()) {
            case ADD, SUBTRACT -> 1;
            case MULTIPLY, DIVIDE, MODULO -> 2;
            default -> 0;
        };
    }

    /** What computes a value, looking through copies. Null for a parameter, and where branches meet. */
    private static Instruction origin(Variable value, Instruction[] definitions) {
        Instruction definition = definitions[value.getIndex()];
        return definition instanceof AssignInstruction copy ? origin(copy.getAssignee(), definitions) : definition;
    }

    private static Variable negated(Variable value, Instruction before) {
        var negation = new NegateInstruction(NumericOperandType.DOUBLE);
        negation.setOperand(value);
        negation.setReceiver(before.getProgram().createVariable());
        before.insertPrevious(negation);
        return negation.getReceiver();
    }
}
