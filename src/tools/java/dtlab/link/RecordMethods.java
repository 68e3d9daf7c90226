package dtlab.link;

import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A record's {@code equals} and {@code hashCode} as plain code, with the results that {@code ObjectMethods} gives. */
final class RecordMethods {
    private static final String OBJECTS = "java/util/Objects";

    private RecordMethods() {}

    static boolean isEqualsOrHashCode(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !site.name.equals("toString");
    }

    /** The site is the method's whole body. */
    static void replace(MethodNode method, InvokeDynamicInsnNode site) {
        List<Handle> fields =
                Arrays.stream(site.bsmArgs).skip(2).map(Handle.class::cast).toList();
        method.instructions.clear();
        method.localVariables = null;
        var code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if (site.name.equals("equals")) {
            writeEquals(code, (Type) site.bsmArgs[0], fields);
        } else {
            writeHashCode(code, fields);
        }
    }

    private static void writeEquals(GeneratorAdapter code, Type record, List<Handle> fields) {
        var differs = new Label();
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle field : fields) {
            code.loadThis();
            read(code, field);
            code.loadArg(0);
            code.checkCast(record);
            read(code, field);
            String type = field.getDesc();
            if (isObject(field)) {
                callStatic(code, OBJECTS, "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
                code.ifZCmp(GeneratorAdapter.EQ, differs);
            } else {
                callStatic(code, wrapperOf(field), "compare", "(" + type + type + ")I");
                code.ifZCmp(GeneratorAdapter.NE, differs);
            }
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        code.visitFrame(
                Opcodes.F_NEW, 2, new Object[] {record.getInternalName(), "java/lang/Object"}, 0, new Object[0]);
        code.push(false);
        code.returnValue();
    }

    private static void writeHashCode(GeneratorAdapter code, List<Handle> fields) {
        code.push(0);
        for (Handle field : fields) {
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            read(code, field);
            if (isObject(field)) {
                callStatic(code, OBJECTS, "hashCode", "(Ljava/lang/Object;)I");
            } else {
                callStatic(code, wrapperOf(field), "hashCode", "(" + field.getDesc() + ")I");
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private static void read(GeneratorAdapter code, Handle field) {
        code.visitFieldInsn(Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc());
    }

    private static void callStatic(GeneratorAdapter code, String owner, String name, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    }

    private static boolean isObject(Handle field) {
        return Type.getType(field.getDesc()).getSort() >= Type.ARRAY;
    }

    private static String wrapperOf(Handle field) {
        String primitive = Type.getType(field.getDesc()).getClassName();
        return "java/lang/"
                + switch (primitive) {
                    case "int" -> "Integer";
                    case "char" -> "Character";
                    default -> Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1);
                };
    }
}
