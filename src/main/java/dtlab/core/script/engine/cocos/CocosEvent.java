package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.browser.PageEvent;
import dtlab.core.script.engine.browser.PageInput;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import org.jspecify.annotations.Nullable;

/** {@code EventKeyboard}, {@code EventTouch} and {@code EventMouse}. Their y points up. */
final class CocosEvent extends PageEvent {
    private final CocosModel model;

    CocosEvent(CocosModel model, String type, String key) {
        super(model.input(), type, key);
        this.model = model;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("touch") ? this : super.property(context, name);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        PageInput input = model.input();
        return switch (name) {
            case "getLocation", "getUILocation" ->
                CocosVector.into(a.get(0), model.vector(input.x(), PageModel.HEIGHT - input.y()));
            case "getLocationX" -> input.x();
            case "getLocationY" -> PageModel.HEIGHT - input.y();
            case "getDelta", "getUIDelta" ->
                CocosVector.into(a.get(0), model.vector(PageInput.MOUSE_STEP, PageInput.MOUSE_STEP));
            case "getDeltaX", "getDeltaY" -> PageInput.MOUSE_STEP;
            case "getButton" -> 0.0;
            default -> super.call(name, a);
        };
    }
}
