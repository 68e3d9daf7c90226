package dtlab.teavm;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.dependency.MethodDependency;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * The outcome of compiling classes to JavaScript.
 *
 * @param errors each with the method in which it was found
 * @param classes the names of those that TeaVM reached
 * @param script empty if TeaVM reported an error
 */
record TeaVmBuild(Set<String> errors, Set<String> classes, String script) {
    /** TeaVM accepts these, and gives them an empty disk in memory and threads that take turns. */
    private static final Pattern EMULATED = Pattern.compile(
            "java\\.(nio\\.file\\..*|io\\.(RandomAccess)?File\\w*|lang\\.Thread|util\\.Timer|lang\\.reflect\\..*)");

    private static final String OUTPUT = "core.js";

    /** Compiles a program, and with it every method of {@code roots}, whether the program calls it or not. */
    static TeaVmBuild of(Class<?> program, Collection<String> roots) {
        // By default TeaVM would fall back on the running JDK for a class that its own library lacks.
        try (ResourceProvider classPath = ResourceProvider.ofClassPath(
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(File::new)
                        .toList())) {
            return compile(program, roots, classPath);
        }
    }

    private static TeaVmBuild compile(Class<?> program, Collection<String> roots, ResourceProvider classPath) {
        var references = new ReferenceCache();
        var target = new JavaScriptTarget();
        target.setObfuscated(false);
        TeaVM vm = new TeaVMBuilder(target)
                .setResourceProvider(classPath)
                .setReferenceCache(references)
                .setClassSource(new ClasspathClassHolderSource(classPath, references, program.getClassLoader()))
                // The precise analyzer follows a virtual call only to objects that it has seen arrive there.
                .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                .build();
        vm.installPlugins();
        vm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        vm.setEntryPoint(program.getName());
        vm.add(TeaVmBuild::refuseEmulatedCalls);
        vm.add(new AbstractDependencyListener() {
            @Override
            public void started(DependencyAgent agent) {
                roots.forEach(name -> reachEveryMethod(agent, name));
            }
        });
        var output = new MemoryBuildTarget();
        vm.build(output, OUTPUT);

        Set<String> errors = new TreeSet<>();
        vm.getProblemProvider().getSevereProblems().forEach(problem -> errors.add(describe(problem)));
        return new TeaVmBuild(
                errors,
                Set.copyOf(vm.getClasses()),
                output.getNames().contains(OUTPUT)
                        ? new String(output.getContent(OUTPUT), StandardCharsets.UTF_8)
                        : "");
    }

    private static void reachEveryMethod(DependencyAgent agent, String name) {
        agent.linkClass(name);
        ClassReader type = agent.getClassSource().get(name);
        for (MethodReader method : List.copyOf(type.getMethods())) {
            if (!method.hasModifier(ElementModifier.ABSTRACT)) {
                MethodDependency linked = agent.linkMethod(method.getReference());
                if (method.getName().equals("<init>")) {
                    linked.propagateClass(0, name);
                }
                linked.use();
            }
        }
    }

    private static void refuseEmulatedCalls(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().startsWith("dtlab.") && method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof InvokeInstruction call
                                && EMULATED.matcher(call.getMethod().getClassName())
                                        .matches()) {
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
    }

    private static String describe(Problem problem) {
        var text = new DefaultProblemTextConsumer();
        problem.render(text);
        boolean located = problem.getLocation() != null && problem.getLocation().getMethod() != null;
        return (located ? name(problem.getLocation().getMethod()) + ": " : "") + text.getText();
    }

    private static String name(MethodReference method) {
        return method.getClassName() + "." + method.getName();
    }
}
