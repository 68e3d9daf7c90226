package dtlab.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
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

/**
 * Sends to {@link JvmMath}, {@link JvmStrings} and {@link JvmStreams} the casts, the float arithmetic and the library
 * calls that TeaVM answers differently from a JVM.
 */
final class JvmBehaviour implements ClassHolderTransformer {
    private static final String MATH = JvmMath.class.getName();
    private static final String STRINGS = JvmStrings.class.getName();
    private static final String STREAMS = JvmStreams.class.getName();

    /** A method is replaced if its class's stand-in has a static one like it, with any {@code this} as first parameter. */
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            Map.entry("java.lang.Math", MATH),
            Map.entry("java.lang.StrictMath", MATH),
            Map.entry("java.lang.Double", MATH),
            Map.entry("java.lang.String", STRINGS),
            Map.entry("java.util.stream.Stream", STREAMS),
            Map.entry("java.util.stream.IntStream", STREAMS),
            Map.entry("java.util.stream.DoubleStream", STREAMS));

    private static final Set<BinaryOperation> ROUNDED =
            Set.of(BinaryOperation.ADD, BinaryOperation.SUBTRACT, BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (STAND_INS.containsValue(type.getName()) || type.getName().startsWith("org.teavm.")) {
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
        String standIn = STAND_INS.get(call.getMethod().getClassName());
        if (standIn == null) {
            return;
        }
        var signature = new ArrayList<>(List.of(call.getMethod().getSignature()));
        var arguments = new ArrayList<Variable>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(call.getMethod().getClassName()));
            arguments.add(0, call.getInstance());
        }
        var replacement = new MethodReference(standIn, call.getMethod().getName(), signature.toArray(ValueType[]::new));
        if (context.getHierarchy().getClassSource().get(standIn).getMethod(replacement.getDescriptor()) != null) {
            call.setMethod(replacement);
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setArguments(arguments.toArray(Variable[]::new));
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
        call.setMethod(new MethodReference(MATH, helper, ValueType.DOUBLE, result));
        call.setArguments(value);
        call.setReceiver(receiver);
        return call;
    }
}
