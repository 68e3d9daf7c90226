package dtlab.core.script.engine.browser;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code window}, whose members are the script's globals and the page's. */
final class PageWindow extends ScriptObject {
    private final PageModel page;

    PageWindow(PageModel page) {
        this.page = page;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Object global = context.globals().field(name);
        if (global == null && PageScheduler.isFrameRequest(name)) {
            return new ScriptObject() {
                @Override
                public @Nullable Object invoke(Arguments a) {
                    return page.call(name, a);
                }
            };
        }
        return global != null ? global : page.property(context, name);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.startsWith("on") && value instanceof ScriptFunction) {
            context.set(page.document(), name, value);
        } else {
            context.set(context.globals(), name, value);
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return page.call(name, a);
    }

    @Override
    public List<String> parts() {
        return List.of();
    }
}
