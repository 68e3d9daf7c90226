package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.browser.FrameTimeParameter;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.syntax.Expression;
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
        String base = baseAround(place);
        boolean isScene = base.endsWith("Scene");
        boolean hasThis =
                !place.function().name().isEmpty() || place.function().binding() == Expression.Binding.LEXICAL;
        // Phaser calls a scene's update itself. A game object's is called by a scene, which may pass nothing.
        if (hasThis && !isScene && (base.startsWith("Phaser.") || place.source().contains("this.scene = "))) {
            ways.add(FrameTimeCode.of("this.scene.game.loop.delta / 1000"));
        }
        ways.addAll(
                parameters.passedDown(1000, function -> switch (function.name().equals("update")
                        ? function.parameters().size()
                        : -1) {
                    case 0 -> parameters.declaration("time") + ", " + parameters.declaration("delta");
                    case 1 -> parameters.declaration("delta");
                    default -> null;
                }));
        if (hasThis && isScene) {
            ways.add(FrameTimeCode.of("this.game.loop.delta / 1000"));
        }
        return ways;
    }

    /** What the line's class extends; empty if nothing. */
    private static String baseAround(FixPlace place) {
        var bases = new ArrayList<>(List.of(""));
        place.tree().walk(node -> {
            if (node instanceof Expression.ClassOf type && FrameTimeParameter.contains(type, place.statement())) {
                Expression base = type.base();
                bases.add(base == null ? "" : base.dotted());
            }
        });
        return bases.get(bases.size() - 1);
    }
}
