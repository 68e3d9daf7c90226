package dtlab.teavm;

import java.util.regex.Pattern;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.InvokeInstruction;

/** Makes errors of calls that TeaVM would accept, and answer with an empty disk in memory or threads that take turns. */
final class EmulatedCalls implements ClassHolderTransformer {
    private static final Pattern EMULATED = Pattern.compile(
            "java\\.(nio\\.file\\..*|io\\.(RandomAccess)?File\\w*|lang\\.Thread|util\\.Timer|lang\\.reflect\\..*)");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("dtlab.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method.getProgram())) {
                if (instruction instanceof InvokeInstruction call
                        && EMULATED.matcher(call.getMethod().getClassName()).matches()) {
                    context.getDiagnostics()
                            .error(
                                    new CallLocation(method.getReference()),
                                    "{{m0}} is only emulated in a browser",
                                    call.getMethod());
                }
            }
        }
    }
}
