package dtlab.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites compiled classes so that they link nothing while they run. The JVM writes a class for each lambda, and a tree of
 * method handles for each record's {@code equals} and {@code hashCode}, when it first gets there. That is a large part of a
 * cold start, and a jar cannot carry the class-data archive that would save it.
 */
public final class Prelinker {
    private final Map<String, ClassNode> classes = new TreeMap<>();

    private Prelinker() {}

    /** Takes a folder of classes and resources, and the folder that becomes its linked copy. */
    public static void main(String[] args) throws IOException {
        Path from = Path.of(args[0]);
        Path to = Files.createDirectories(Path.of(args[1]));
        for (Path old : filesIn(to)) {
            Files.delete(old);
        }
        var linker = new Prelinker();
        for (Path file : filesIn(from)) {
            byte[] bytes = Files.readAllBytes(file);
            if (file.toString().endsWith(".class")) {
                var type = new ClassNode();
                new ClassReader(bytes).accept(type, 0);
                linker.classes.put(type.name, type);
            } else {
                write(to.resolve(from.relativize(file)), bytes);
            }
        }
        List.copyOf(linker.classes.values()).forEach(linker::link);
        for (ClassNode type : linker.classes.values()) {
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            write(to.resolve(type.name + ".class"), writer.toByteArray());
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    private void link(ClassNode type) {
        ClassNode nestHost = classes.get(Objects.requireNonNullElse(type.nestHostClass, type.name));
        int count = 0;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode site)) {
                    continue;
                }
                if (LambdaClass.isPlainLambda(site)) {
                    var lambda = new LambdaClass(type, nestHost.name, ++count, site);
                    method.instructions.set(site, lambda.creation());
                    nestHost.visitNestMember(lambda.node().name);
                    classes.put(lambda.node().name, lambda.node());
                } else if (RecordMethods.isEqualsOrHashCode(site)) {
                    RecordMethods.replace(method, site);
                }
            }
        }
    }
}
