package dtlab.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;

/** Walks a method in TeaVM's own form. */
final class Instructions {
    private Instructions() {}

    /** A copy, so that the program may be changed on the way. Empty for an abstract or native method's null. */
    static List<Instruction> of(Program program) {
        var all = new ArrayList<Instruction>();
        if (program != null) {
            for (BasicBlock block : program.getBasicBlocks()) {
                block.forEach(all::add);
            }
        }
        return all;
    }
}
