package dtlab.teavm;

import java.lang.reflect.Proxy;
import java.util.function.Supplier;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.callgraph.CallGraph;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVMTargetController;

/**
 * TeaVM's writer of JavaScript, with the corrections that must come after optimising. It names its parent's interface
 * again, since TeaVM's plugins look only at those that a target's own class lists.
 */
final class ScriptTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        Brackets.keep(program);
    }

    @Override
    public void emit(ListableClassHolderSource classes, BuildTarget target, String outputName) {
        PausableMethods.mark(classes);
        super.emit(classes, target, outputName);
    }

    /** The writer is shown a call graph without calls, so that it adds nothing to the {@link PausableMethods}. */
    @Override
    public void setController(TeaVMTargetController controller) {
        DependencyInfo real = controller.getDependencyInfo();
        Supplier<CallGraph> noCalls = () -> overriding(CallGraph.class, real.getCallGraph(), "getNode", () -> null);
        DependencyInfo shown = overriding(DependencyInfo.class, real, "getCallGraph", noCalls);
        super.setController(overriding(TeaVMTargetController.class, controller, "getDependencyInfo", () -> shown));
    }

    /** An object like another, except for what one method returns. */
    private static <T> T overriding(Class<T> type, T real, String name, Supplier<?> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals(name) ? answer.get() : method.invoke(real, arguments)));
    }
}
