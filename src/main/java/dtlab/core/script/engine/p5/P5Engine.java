package dtlab.core.script.engine.p5;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.browser.FrameTimeParameter;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** p5.js, which draws on {@code requestAnimationFrame}. */
public final class P5Engine implements ScriptEngine {
    /** Names that a sketch uses without defining them. */
    private static final List<String> GLOBALS = List.of(
            "createVector(",
            "createSprite(",
            "loadImage(",
            "ellipse(",
            "circle(",
            "rect(",
            "image(",
            "fill(",
            "stroke(",
            "noStroke(",
            "background(",
            "text(",
            "textSize(",
            "push()",
            "translate(",
            "random(",
            "dist(",
            "constrain(",
            "keyIsDown(",
            "millis(",
            "frameCount",
            "mouseX");

    @Override
    public String name() {
        return "p5";
    }

    @Override
    public String title() {
        return "p5.js";
    }

    @Override
    public String language() {
        return JavaScript.NAME;
    }

    @Override
    public String loop() {
        return "browser";
    }

    @Override
    public int signs(String source) {
        int signs = 4
                        * SourceLanguage.count(
                                source, "p5.Vector", "new p5(", "'p5'", "\"p5\"", ".setup = ", ".createVector(")
                + (source.contains("createCanvas(") && source.contains("setup") ? 5 : 0)
                + (source.contains("function draw(") && source.contains("function setup(") ? 2 : 0);
        for (String name : GLOBALS) {
            signs += isUsedBare(source, name)
                            && (name.endsWith("(")
                                    ? !source.contains("function " + name)
                                    : !source.contains(name + " ="))
                    ? 1
                    : 0;
        }
        return signs;
    }

    private static boolean isUsedBare(String source, String name) {
        for (int at = source.indexOf(name); at >= 0; at = source.indexOf(name, at + 1)) {
            char before = at == 0 ? ' ' : source.charAt(at - 1);
            if (before != '.' && !Character.isJavaIdentifierPart(before)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public EngineModel model() {
        return new P5Model();
    }

    @Override
    public Optional<String> vectorTimes(String vector, String factor) {
        return Optional.of("p5.Vector.mult(" + vector + ", " + factor + ")");
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        var ways = new ArrayList<>(new FrameTimeParameter(place).existing(1));
        // In instance mode, the sketch is whatever p5's functions are called on.
        var owners = new LinkedHashSet<String>();
        place.tree().walk(node -> {
            if (node instanceof Expression.Call call
                    && call.callee() instanceof Expression.Member member
                    && P5Model.isTelling(member.name())
                    && !member.target().span().isEmpty()) {
                owners.add(member.target().span().in(place.source()));
            }
        });
        boolean isGlobal = owners.isEmpty() || GLOBALS.stream().anyMatch(name -> isUsedBare(place.source(), name));

        ways.add(FrameTimeCode.of((isGlobal ? "" : owners.iterator().next() + ".") + "deltaTime / 1000"));
        return ways;
    }
}
