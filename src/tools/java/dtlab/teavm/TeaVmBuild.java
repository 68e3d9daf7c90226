package dtlab.teavm;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * The outcome of compiling a program to JavaScript.
 *
 * @param errors each with the method in which it was found
 * @param classes the names of those that TeaVM reached
 * @param script which defines the function {@code main}; empty if there are errors
 */
public record TeaVmBuild(Set<String> errors, Set<String> classes, String script) {
    private static final String OUTPUT = "dtlab.js";

    /** A script that is not {@code minified} keeps its names, so that the browser's stack traces can be read */
    public static TeaVmBuild of(String mainClass, List<File> classPath, boolean minified) {
        // By default TeaVM would fall back on the running JDK for a class that its own library lacks.
        try (ResourceProvider files = ResourceProvider.ofClassPath(classPath)) {
            TeaVM vm = compiler(files, minified);
            vm.setEntryPoint(mainClass);
            var output = new MemoryBuildTarget();
            vm.build(output, OUTPUT);

            Set<String> errors = new TreeSet<>();
            for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
                errors.add(describe(problem, vm.getDependencyInfo().getCallGraph()));
            }
            String script = errors.isEmpty() ? new String(output.getContent(OUTPUT), StandardCharsets.UTF_8) : "";
            return new TeaVmBuild(errors, Set.copyOf(vm.getClasses()), script);
        }
    }

    static List<File> ownClassPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
    }

    private static TeaVM compiler(ResourceProvider files, boolean minified) {
        var target = new ScriptTarget();
        target.setObfuscated(minified);
        target.setModuleType(JSModuleType.UMD);
        target.setMaxTopLevelNames(Integer.MAX_VALUE);
        var references = new ReferenceCache();
        ClassLoader loader = TeaVmBuild.class.getClassLoader();
        TeaVM vm = new TeaVMBuilder(target)
                .setClassLoader(loader)
                .setResourceProvider(files)
                .setReferenceCache(references)
                .setObfuscated(minified)
                .setClassSource(new ClasspathClassHolderSource(files, references, loader))
                // The precise analyzer takes many minutes for a program of this size.
                .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                .build();
        vm.installPlugins();
        vm.setOptimizationLevel(minified ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
        vm.add(new EmulatedCalls());
        vm.add(new JvmBehaviour());
        vm.add(new CountedLocks());
        return vm;
    }

    private static String describe(Problem problem, CallGraph calls) {
        var text = new DefaultProblemTextConsumer();
        problem.render(text);
        if (problem.getLocation() == null || problem.getLocation().getMethod() == null) {
            return text.getText();
        }
        MethodReference method = problem.getLocation().getMethod();
        return name(method) + ": " + text.getText() + ownCaller(method, calls);
    }

    /** For an error inside a library, the nearest method of dtlab that leads there. */
    private static String ownCaller(MethodReference method, CallGraph calls) {
        var nearestFirst = new ArrayList<>(List.of(method));
        var seen = new HashSet<>(nearestFirst);
        for (int i = 0; i < nearestFirst.size(); i++) {
            MethodReference next = nearestFirst.get(i);
            if (next.getClassName().startsWith("dtlab.")) {
                return i == 0 ? "" : " (reached from " + name(next) + ")";
            }
            CallGraphNode node = calls.getNode(next);
            if (node != null) {
                node.getCallerCallSites().stream()
                        .flatMap(site -> site.getCallers().stream())
                        .map(CallGraphNode::getMethod)
                        .filter(seen::add)
                        .forEach(nearestFirst::add);
            }
        }
        return "";
    }

    private static String name(MethodReference method) {
        return method.getClassName() + "." + method.getName();
    }
}
