package dtlab.teavm;

import dtlab.web.runtime.Coroutine;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Makes {@code synchronized} mean "do not pause here". With TeaVM's own locks, a painter that met a lock held by paused
 * work would have to wait, and a browser's callback cannot.
 */
final class CountedLocks implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals("java.lang.Object")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getName().matches("monitor(Enter|Exit)(Sync)?")) {
                ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
                String counter = method.getName().contains("Enter") ? "lockTaken" : "lockReleased";
                body.invoke(Coroutine.class.getName(), counter, ValueType.VOID);
                body.exit();
            }
        }
    }
}
