package dtlab.teavm;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Sends to {@link JvmMath} the casts, the float arithmetic and the library calls that TeaVM answers differently. */
final class JvmArithmetic implements ClassHolderTransformer {
    private static final String HELPERS = JvmMath.class.getName();

    /** A static method of these is replaced if {@link JvmMath} has one with the same name and parameters. */
    private static final Set<String> REPLACED = Set.of("java.lang.Math", "java.lang.StrictMath", "java.lang.Double");

    private static final Set<BinaryOperation> ROUNDED =
            Set.of(BinaryOperation.ADD, BinaryOperation.SUBTRACT, BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(HELPERS) || type.getName().startsWith("org.teavm.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method.getProgram())) {
                if (instruction instanceof InvokeInstruction call) {
                    redirect(call, context);
                } else if (instruction instanceof CastNumberInstruction cast) {
                    correct(cast);
                } else if (instruction instanceof BinaryInstruction binary
                        && binary.getOperandType() == NumericOperandType.FLOAT
                        && ROUNDED.contains(binary.getOperation())) {
                    Variable unrounded = binary.getProgram().createVariable();
                    binary.insertNext(call("toFloat", ValueType.FLOAT, unrounded, binary.getReceiver()));
                    binary.setReceiver(unrounded);
                }
            }
        }
    }

    private static void redirect(InvokeInstruction call, ClassHolderTransformerContext context) {
        if (call.getInstance() == null && REPLACED.contains(call.getMethod().getClassName())) {
            ClassReader helpers = context.getHierarchy().getClassSource().get(HELPERS);
            if (helpers.getMethod(call.getMethod().getDescriptor()) != null) {
                call.setMethod(new MethodReference(HELPERS, call.getMethod().getDescriptor()));
            }
        }
    }

    private static void correct(CastNumberInstruction cast) {
        boolean fromFraction =
                cast.getSourceType() == NumericOperandType.DOUBLE || cast.getSourceType() == NumericOperandType.FLOAT;
        if (cast.getTargetType() == NumericOperandType.FLOAT) {
            Variable unrounded = cast.getProgram().createVariable();
            cast.insertNext(call("toFloat", ValueType.FLOAT, unrounded, cast.getReceiver()));
            cast.setReceiver(unrounded);
        } else if (fromFraction && cast.getTargetType() == NumericOperandType.INT) {
            cast.replace(call("toInt", ValueType.INTEGER, cast.getValue(), cast.getReceiver()));
        } else if (fromFraction && cast.getTargetType() == NumericOperandType.LONG) {
            cast.replace(call("toLong", ValueType.LONG, cast.getValue(), cast.getReceiver()));
        }
    }

    /** A float may stand for the helper's double, since both are the same kind of number in JavaScript. */
    private static Instruction call(String helper, ValueType result, Variable value, Variable receiver) {
        var call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(HELPERS, helper, ValueType.DOUBLE, result));
        call.setArguments(value);
        call.setReceiver(receiver);
        return call;
    }
}
