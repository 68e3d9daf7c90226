package dtlab.core.script.vm;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;

/** One file in a run. Its fields are its globals. */
final class ScriptModule extends ScriptObject {
    final CompiledScript script;

    /** The modules that it has imported whole. */
    final List<ScriptObject> opened = new ArrayList<>();

    /** What its top level returned. */
    Object result = Nil.NIL;

    ScriptModule(CompiledScript script) {
        this.script = script;
    }
}
