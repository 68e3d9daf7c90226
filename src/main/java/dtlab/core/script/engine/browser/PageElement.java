package dtlab.core.script.engine.browser;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The document, or an element of it. Only its listeners, its size and the lengths in its style are modelled. */
final class PageElement extends ScriptObject {
    private static final double SIZE = 50;

    private final PageModel page;

    /** Whether the game is played on it, so that a click on it is play and no button's. */
    private boolean isSurface;

    /** {@code name} is its tag, its id or the selector that found it. */
    PageElement(PageModel page, String name) {
        this.page = page;

        isSurface = NameHints.has(name, "canvas document body container area board") || name.endsWith("game");
    }

    @Override
    public @Nullable Object property(ScriptContext context, String member) {
        return switch (member) {
            case "width", "clientWidth", "offsetWidth" -> size("width", PageModel.WIDTH);
            case "height", "clientHeight", "offsetHeight" -> size("height", PageModel.HEIGHT);
            case "offsetLeft" -> style().length("left");
            case "offsetTop" -> style().length("top");
            case "style" -> style();
            case "body", "documentElement" -> found("body");
            case "complete" -> true;
            case "hidden" -> false;
            case "readyState" -> "complete";
            default -> null;
        };
    }

    private Object size(String side, double whole) {
        return Objects.requireNonNullElse(field(side), isSurface ? whole : SIZE);
    }

    private Style style() {
        return (Style) fields().merge("style", new Style(), (old, made) -> old instanceof Style ? old : made);
    }

    private ScriptObject found(String selector) {
        return page.shared("element " + selector, () -> new PageElement(page, selector));
    }

    @Override
    public boolean setProperty(ScriptContext context, String member, Object value) {
        boolean isHandler = member.startsWith("on") && value instanceof ScriptFunction;
        if (isHandler) {
            listen(context, member.substring(2), value);
        }
        return isHandler;
    }

    private void listen(ScriptContext context, String type, Object handler) {
        if (type.equals("load") || type.equals("DOMContentLoaded")) {
            page.whenLoaded(context, () -> context.callOn(this, handler, page.event(type, "")));
        } else if (type.equals("click") && !isSurface) {
            context.allocate(1, page.input().buttons().size());
            page.input().buttons().add(handler);
        } else {
            page.input().listen(context, type, handler, this);
        }
    }

    @Override
    public @Nullable Object call(String method, Arguments a) {
        switch (method) {
            case "addEventListener" -> listen(a.context(), a.text(0), a.get(1));
            case "removeEventListener" -> page.input().forget(a.context(), a.text(0), a.get(1));
            case "appendChild", "append", "remove", "removeChild" -> {}
            default -> {
                return query(method, a);
            }
        }
        return Nil.NIL;
    }

    private @Nullable Object query(String method, Arguments a) {
        return switch (method) {
            case "getElementById", "querySelector" -> {
                a.context().allocate(1, 0);
                yield found(a.text(0));
            }
            case "querySelectorAll", "getElementsByClassName", "getElementsByTagName" ->
                CommonLists.listOf(a.context(), List.of(found(a.text(0))));
            case "createElement" -> new PageElement(page, a.text(0));
            case "getContext" -> {
                isSurface = true;
                yield new Drawing().with("canvas", this);
            }
            case "getBoundingClientRect" -> bounds(a.context());
            default -> null;
        };
    }

    private ScriptObject bounds(ScriptContext context) {
        double left = style().length("left");
        double top = style().length("top");
        double width = context.number(size("width", PageModel.WIDTH));
        double height = context.number(size("height", PageModel.HEIGHT));
        return context.semantics()
                .newMap()
                .with("x", left)
                .with("y", top)
                .with("left", left)
                .with("top", top)
                .with("width", width)
                .with("height", height)
                .with("right", left + width)
                .with("bottom", top + height);
    }

    /** A canvas's context. What is drawn is not kept. */
    private static final class Drawing extends ScriptObject {
        @Override
        public @Nullable Object call(String name, Arguments a) {
            return name.startsWith("create") || name.startsWith("get") || name.startsWith("measure") ? null : Nil.NIL;
        }

        @Override
        public List<String> parts() {
            return List.of();
        }
    }

    /** The check sees a length such as {@code 12px} as its number. */
    private static final class Style extends ScriptObject {
        double length(String name) {
            return part(name) instanceof Double length ? length : 0;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return name.equals("left") || name.equals("top") || name.equals("right") || name.equals("bottom")
                    ? "0px"
                    : null;
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return name.equals("getPropertyValue") ? a.context().get(this, a.text(0)) : null;
        }

        @Override
        public @Nullable Object part(String name) {
            if (field(name) instanceof String text && text.endsWith("px")) {
                try {
                    return Double.parseDouble(text.substring(0, text.length() - 2));
                } catch (NumberFormatException notOneLength) {
                    return text;
                }
            }
            return field(name);
        }
    }
}
