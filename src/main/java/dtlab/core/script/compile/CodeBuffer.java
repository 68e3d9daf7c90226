package dtlab.core.script.compile;

import dtlab.core.script.value.Nil;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The instructions and variables of the function that is being compiled. */
abstract class CodeBuffer {
    /** A variable's place: so many functions out, in this slot. */
    record Local(int hops, int slot, String type) {}

    final CompiledScript script;
    final @Nullable CodeBuffer outer;
    final List<Instruction> code = new ArrayList<>();
    final List<String> slots = new ArrayList<>();

    /** The variables of each open block, the outermost first. The file's outermost block has globals instead. */
    private final List<Map<String, Local>> blocks = new ArrayList<>();

    CodeBuffer(CompiledScript script, @Nullable CodeBuffer outer) {
        this.script = script;
        this.outer = outer;
        openBlock();
    }

    final Instruction emit(Opcode opcode, String name, Object operand, int number) {
        var instruction = new Instruction(opcode, name, operand, number);
        code.add(instruction);
        return instruction;
    }

    final Instruction emit(Opcode opcode) {
        return emit(opcode, "", Nil.NIL, 0);
    }

    final Instruction emit(Opcode opcode, String name) {
        return emit(opcode, name, Nil.NIL, 0);
    }

    final Instruction emit(Opcode opcode, int number) {
        return emit(opcode, "", Nil.NIL, number);
    }

    final void constant(Object value) {
        emit(Opcode.CONSTANT, "", value, 0);
    }

    /** Makes a jump lead to the next instruction. */
    final void land(Instruction jump) {
        jump.target = code.size();
    }

    final void convert(String type) {
        if (!type.isEmpty()) {
            emit(Opcode.CONVERT, type);
        }
    }

    final void openBlock() {
        blocks.add(new HashMap<>());
    }

    final void closeBlock() {
        blocks.remove(blocks.size() - 1);
    }

    final boolean isTopLevel(boolean wholeFunction) {
        return outer == null && (wholeFunction || blocks.size() == 1);
    }

    final Local declare(String name, String type, boolean wholeFunction) {
        Map<String, Local> block = blocks.get(wholeFunction ? 0 : blocks.size() - 1);
        Local known = block.get(name);
        if (known != null && wholeFunction) {
            return known;
        }
        slots.add(name);
        var variable = new Local(0, slots.size() - 1, type);
        block.put(name, variable);
        return variable;
    }

    /** Moves the value on the stack into a new slot. */
    final int park() {
        slots.add(" ");
        emit(Opcode.STORE, slots.size() - 1);
        emit(Opcode.POP);
        return slots.size() - 1;
    }

    final @Nullable Local find(String name) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Local variable = blocks.get(i).get(name);
            if (variable != null) {
                return variable;
            }
        }
        Local far = outer == null ? null : outer.find(name);
        return far == null ? null : new Local(far.hops() + 1, far.slot(), far.type());
    }

    final void access(Opcode opcode, Local variable) {
        emit(opcode, variable.slot()).target = variable.hops();
    }
}
