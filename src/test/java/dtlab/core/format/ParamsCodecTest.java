package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.format.yaml.YamlTree;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParamsCodecTest {
    private static final Param BUG = Param.choice("bug", 0, "none", "no-dt", "tunnel");
    private static final Scene SCENE = new Scene("game", List.of(Param.SPEED, BUG), Scenes.DEFAULT.factory());

    private static Map<String, Double> read(String text) {
        return new ParamsCodec().read(YamlTree.typed(text), "params", new Codec.Context(SCENE, null));
    }

    @Test
    void aChoiceIsReadAndWrittenByName() {
        Map<String, Double> values = read("{speed: 180, bug: No_Dt}");
        assertEquals(Map.of("speed", 180.0, "bug", 1.0), values);
        assertEquals("{bug: no-dt, speed: 180}", new ParamsCodec().write(values, SCENE));
        assertEquals(2, SettingText.param(BUG, "tunnel"));
    }

    @Test
    void aWrongNameIsRefusedWithTheRightOnes() {
        InputError error = assertThrows(InputError.class, () -> read("{bug: tunel}"));
        assertEquals(
                "unknown bug \"tunel\"; did you mean \"tunnel\"? Allowed: none, no-dt, tunnel",
                error.reason().in(Lang.EN));
    }
}
