package dtlab.link;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@code LambdaMetafactory} would make for one lambda or method reference. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode node = new ClassNode();
    private final Type self;
    private final Method factory;
    private final Method constructor;
    private final Type[] captured;

    /** It joins the nest, so that it may call private methods. */
    LambdaClass(ClassNode owner, String nestHost, int number, InvokeDynamicInsnNode site) {
        self = Type.getObjectType(owner.name + "$$Fn" + number);
        factory = new Method("create$", site.desc);
        captured = factory.getArgumentTypes();
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
        node.visit(
                owner.version,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                OBJECT.getInternalName(),
                new String[] {factory.getReturnType().getInternalName()});
        node.visitNestHost(nestHost);
        addConstructor();
        addFactory();
        addCall(new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor()), (Handle) site.bsmArgs[1], (Type)
                site.bsmArgs[2]);
    }

    /** One that is serializable or needs bridge methods has another bootstrap method, and is left to the JVM. */
    static boolean isPlainLambda(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory");
    }

    ClassNode node() {
        return node;
    }

    /** It takes and leaves the same on the stack as the instruction that it replaces. */
    MethodInsnNode creation() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, factory.getName(), factory.getDescriptor());
    }

    private GeneratorAdapter begin(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, node);
    }

    private static void end(GeneratorAdapter code) {
        code.returnValue();
        code.endMethod();
    }

    private void addConstructor() {
        GeneratorAdapter code = begin(Opcodes.ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        for (int i = 0; i < captured.length; i++) {
            node.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "value" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "value" + i, captured[i]);
        }
        end(code);
    }

    /** A lambda that captures nothing is one object, as it is in the JVM. */
    private void addFactory() {
        GeneratorAdapter code = begin(Opcodes.ACC_STATIC, factory);
        if (captured.length == 0) {
            node.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
                    "ONLY",
                    self.getDescriptor(),
                    null,
                    null);
            GeneratorAdapter initialiser = begin(Opcodes.ACC_STATIC, new Method("<clinit>", "()V"));
            construct(initialiser);
            initialiser.putStatic(self, "ONLY", self);
            end(initialiser);
            code.getStatic(self, "ONLY", self);
        } else {
            construct(code);
        }
        end(code);
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    /** {@code declared} is the interface's method as it is erased, and {@code meant} has the types that it stands for here. */
    private void addCall(Method declared, Handle target, Type meant) {
        GeneratorAdapter code = begin(Opcodes.ACC_PUBLIC, declared);
        Type owner = Type.getObjectType(target.getOwner());
        var wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        int opcode = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
            opcode = Opcodes.INVOKESPECIAL;
        } else if (target.getTag() == Opcodes.H_INVOKESTATIC) {
            opcode = Opcodes.INVOKESTATIC;
        } else {
            wanted.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "value" + i, captured[i]);
        }
        Type[] given = declared.getArgumentTypes();
        for (int i = 0; i < given.length; i++) {
            Type actual = meant.getArgumentTypes()[i];
            code.loadArg(i);
            convert(code, given[i], actual);
            convert(code, actual, wanted.get(captured.length + i));
        }
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        // Returning from a void method drops whatever is on the stack.
        if (declared.getReturnType().getSort() != Type.VOID) {
            convert(code, result, declared.getReturnType());
        }
        end(code);
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        boolean fromObject = from.getSort() >= Type.ARRAY;
        boolean toObject = to.getSort() >= Type.ARRAY;
        if (from.equals(to)) {
            return;
        } else if (fromObject && toObject) {
            code.checkCast(to);
        } else if (toObject) {
            code.valueOf(from);
        } else if (from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (fromObject) {
            code.unbox(to);
        } else {
            code.cast(from, to);
        }
    }
}
