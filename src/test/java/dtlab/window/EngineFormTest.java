package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class EngineFormTest extends WindowFixture {
    private void choose(String id, String value) {
        interact(() -> lookup(id).<ChoiceBox<String>>query().setValue(value));
        settle();
    }

    private boolean isShown(String id) {
        return Fx.call(() -> lookup(id).query().getParent().isVisible());
    }

    @Test
    void anEngineThatLacksTheCallbackSaysSoAndUsesTheOneItHas() {
        open("engines-half-speed");
        openPage("lane");
        for (String[] choice : new String[][] {{"#lane-loop", "libgdx"}, {"#lane-callback", "fixed"}}) {
            choose(choice[0], choice[1]);
            assertShows("libGDX 64fd902e · render()", lane(0));
            assertEquals(
                    "update",
                    Fx.call(() ->
                            lookup("#lane-callback").<ChoiceBox<String>>query().getValue()));
            assertShows(
                    "libGDX has no fixed callback",
                    Fx.call(() -> lookup("#hint .label").<Label>query().getText()));
        }
    }

    @Test
    void aLaneBecomesAnEngineAndTakesItsSettings() {
        open("engines-hitch");
        openPage("lane");
        assertShows("Unity 6 · Update · from docs", lane(0));
        choose("#lane-loop", "bevy");
        assertShows("Bevy 0.19.1 · Update · run-checked", lane(0));
        assertShows(
                "Models Bevy 0.19.1",
                Fx.call(() -> lookup("#lane-claim").<Label>query().getText()));
        assertTrue(isShown("#lane-engine-max_delta"));
        assertFalse(isShown("#lane-engine-maximumDeltaTime"));
        enter("#lane-engine-max_delta", "1s");
        type(KeyCode.END);
        assertShows("x 520 px", lane(0));
        assertShows("Update · from source", lane(0));
    }
}
