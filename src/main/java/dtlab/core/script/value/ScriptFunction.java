package dtlab.core.script.value;

import dtlab.core.script.syntax.Expression;
import java.util.List;

/** A function that a script defines. */
public abstract class ScriptFunction extends ScriptObject {
    public abstract Expression.Function definition();

    /** The same function, always called on one object, and with some arguments given ahead. */
    public abstract ScriptFunction boundTo(Object receiver, List<Object> first);
}
