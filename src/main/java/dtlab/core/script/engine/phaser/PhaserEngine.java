package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.browser.FrameTimeParameter;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Phaser 3. */
public final class PhaserEngine implements ScriptEngine {
    @Override
    public String name() {
        return "phaser";
    }

    @Override
    public String title() {
        return "Phaser";
    }

    @Override
    public String language() {
        return JavaScript.NAME;
    }

    @Override
    public int signs(String source) {
        return 10 * SourceLanguage.count(source, "Phaser.", "'phaser'", "\"phaser\"")
                + 3
                        * SourceLanguage.count(
                                source,
                                ".physics.add.",
                                ".add.sprite(",
                                ".add.image(",
                                ".add.text(",
                                ".add.existing(",
                                ".add.tileSprite(",
                                ".input.keyboard.",
                                ".setVelocityX(",
                                ".setVelocityY(",
                                ".anims.play(",
                                ".cameras.main",
                                ".tweens.add(",
                                ".time.addEvent(");
    }

    @Override
    public EngineModel model() {
        return new PhaserModel();
    }

    @Override
    public Optional<String> vectorTimes(String vector, String factor) {
        return Optional.of(vector + ".clone().scale(" + factor + ")");
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        var parameters = new FrameTimeParameter(place);
        var ways = new ArrayList<>(parameters.existing(1000));
        // Phaser calls a scene's update itself. A game object's is called by a scene, which may pass nothing.
        if (!place.source().contains("create")
                || place.source().contains("extends Phaser.GameObjects")
                || place.source().contains("extends Phaser.Physics")) {
            ways.add(FrameTimeCode.of("this.scene.game.loop.delta / 1000"));
        }
        if (ways.isEmpty() || !place.source().contains("this.scene.game")) {
            ways.addAll(parameters.passedDown(
                    1000, function -> switch (function.name().equals("update")
                            ? function.parameters().size()
                            : -1) {
                        case 0 -> parameters.declaration("time") + ", " + parameters.declaration("delta");
                        case 1 -> parameters.declaration("delta");
                        default -> null;
                    }));
        }
        ways.add(FrameTimeCode.of("this.game.loop.delta / 1000"));
        return ways;
    }
}
