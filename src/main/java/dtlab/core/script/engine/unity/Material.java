package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import org.jspecify.annotations.Nullable;

/** A material, which keeps its shader's values by their names. */
final class Material extends Component {
    Material(GameObject owner) {
        super(owner);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        boolean sets = name.startsWith("Set");
        if (!sets && !name.startsWith("Get")) {
            return null;
        }
        String kind = name.substring("Set".length());
        String key = kind.equals("TextureOffset") ? "mainTextureOffset" : a.text(0);
        if (sets) {
            a.context().set(this, key, a.get(1));
            return Nil.NIL;
        } else if (field(key) == null && (kind.equals("Float") || kind.equals("Color"))) {
            return kind.equals("Float") ? (Object) 0.5 : UnityColor.named("white");
        }
        return a.context().get(this, key);
    }
}
