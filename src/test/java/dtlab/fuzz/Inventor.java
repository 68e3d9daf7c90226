package dtlab.fuzz;

import dtlab.core.loop.LoopKind;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.Scene;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Numbers;
import java.util.*;
import java.util.stream.*;

/** Makes up experiments and rules that are mostly allowed, with values from the corners of what is. */
record Inventor(Mutator dice) {
    private static final List<String> BRIEF =
            List.of("4.9e-324", "1e-9", "1ms", "1/60", "1/3", "0.30000000000000004", "1s", "1h");
    private static final List<String> MOMENTS =
            List.of("0", "0", "1e-300", "1ms", "1/60", "0.1", "0.5", "1s", "2s", "1h");
    private static final List<String> RATES = List.of("1", "1.0001", "30", "59.94", "144", "1000");
    private static final List<String> NAMES =
            List.of("x", "y", "vx", "vy", "dt", "t", "step", "a", "this.b", "frames", "error", "跳");

    String experiment() {
        Scene scene = dice.pick(Scenes.ALL);
        var lines = new ArrayList<>(List.of("scene: " + scene.name()));
        sometimes(lines, 1, () -> "duration: " + one("4.9e-324", "1e-9", "10ms", "1/3", "1s", "1s", "3s"));
        sometimes(lines, 3, () -> "title: " + words());
        sometimes(lines, 3, () -> "layout: " + one("rows", "columns", "grid", "overlay"));
        sometimes(
                lines,
                2,
                () -> "plots: " + list(() -> one("x", "y", "vy", "error", "energy", "dt", "game-time", "steps")));
        sometimes(
                lines,
                3,
                () -> "inputs: "
                        + list(() -> "{at: " + dice.pick(MOMENTS) + ", key: "
                                + one("left", "right", "up", "jump", "fire") + ", for: " + dice.pick(MOMENTS) + "}"));
        sometimes(
                lines,
                8,
                () -> "sweep: {axes: " + one("log", "linear") + ", vary: "
                        + one(
                                "fps, values: [1, 1000]",
                                "fps, values: 60",
                                "timeScale, values: 0..2",
                                "clamp, values: [off, 1e-300]",
                                "scene, values: [free, dash]")
                        + "}");
        lines.addAll(settings(scene, 10));
        lines.add("lanes: "
                + list(() -> {
                    List<String> own = settings(scene, 8);
                    sometimes(own, 3, () -> one("label: ", "note: ", "id: ") + words());
                    return "{" + String.join(", ", own) + "}";
                }));
        return String.join("\n", lines);
    }

    private List<String> settings(Scene scene, int rarity) {
        var lines = new ArrayList<String>();
        sometimes(lines, 2, () -> {
            LoopKind loop = dice.pick(Loops.ALL);
            return "loop: " + loop.name();
        });
        sometimes(lines, 2, () -> one("fps: " + schedule(RATES), "frames: " + list(() -> dice.pick(BRIEF))));
        sometimes(
                lines,
                2,
                () -> "params: "
                        + scene.params().stream()
                                .filter(param -> dice.random().nextInt(3) == 0)
                                .map(param -> param.name() + ": "
                                        + (param.isChoice()
                                                ? dice.pick(param.choices())
                                                : dice.pick(List.of(
                                                        param.min(),
                                                        param.max(),
                                                        Math.max(param.min(), 0),
                                                        Math.max(param.min(), 1e-300)))))
                                .collect(Collectors.joining(", ", "{", "}")));
        for (String setting : List.of(
                "integrator: " + dice.pick(Integrators.ALL).name(),
                "engine: " + engine(),
                "callback: " + one("fixed", "fixed", "update"),
                "clamp: " + schedule(BRIEF),
                "timeScale: " + schedule(List.of("0", "1e-300", "0.5", "1", "100")),
                "stalls: " + list(() -> "{at: " + dice.pick(MOMENTS) + ", for: " + dice.pick(MOMENTS) + "}"),
                "jitter: " + one("0", "0.5", "1"),
                "seed: " + one("0", "-9223372036854775808", "9223372036854775807"),
                "designFps: " + dice.pick(RATES),
                "scales: position",
                "step: " + dice.pick(BRIEF),
                "maxSteps: " + one("1", "3", "off", "20000000"),
                "stepCost: " + dice.pick(MOMENTS),
                "display: " + one("interpolated", "extrapolated"),
                "input: step",
                "clock: " + one("wall", "float32"),
                "uptime: " + one("1e-300", "1d", "1e10"),
                "clockJumps: "
                        + list(() ->
                                "{at: " + dice.pick(MOMENTS) + ", by: " + one("-1e10", "-1s", "1ms", "1e10") + "}"),
                "bugs: " + one("milliseconds", "first-frame"),
                "rule: '" + rule().replace("\n", "\n\n  ") + "'")) {
            sometimes(lines, setting.startsWith("engine") ? 3 * rarity : rarity, () -> setting);
        }
        return lines;
    }

    private String engine() {
        return Loops.ENGINES.stream()
                .flatMap(engine -> engine.options().stream())
                .filter(option -> dice.random().nextInt(3) == 0)
                .map(option -> option.name() + ": " + Numbers.exact(dice.pick(List.of(option.min(), option.max())))
                        + (option.kind() == dtlab.core.loop.engine.EngineOption.Kind.TIME ? "s" : ""))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    String rule() {
        return "start { a = " + number() + "; var this.b, frames, error, 跳 }\n" + statement(2) + "\n" + statement(2);
    }

    private String statement(int depth) {
        return depth > 0 && dice.random().nextInt(4) == 0
                ? "if (" + value(2) + ") { " + statement(depth - 1) + " } else " + statement(depth - 1)
                : dice.pick(NAMES) + one(" = ", " += ", " += ", " -= ", " *= ", " /= ") + value(3);
    }

    private String value(int depth) {
        return switch (dice.random().nextInt(depth == 0 ? 2 : 8)) {
            case 0 -> number();
            case 1 -> dice.pick(NAMES);
            case 2 ->
                one("-", "!", "floor", "round", "sqrt", "exp", "log", "sin", "random() * ") + "(" + value(depth - 1)
                        + ")";
            case 3 -> one("pow(", "min(", "lerp(x, ", "clamp(x, ") + value(depth - 1) + ", " + value(depth - 1) + ")";
            case 4 -> "(" + value(depth - 1) + " ? " + value(depth - 1) + " : " + value(depth - 1) + ")";
            default ->
                "(" + value(depth - 1) + one(" + ", " - ", " * ", " * ", " / ", " % ", " < ", " == ", " && ", " << ")
                        + value(depth - 1) + ")";
        };
    }

    private String number() {
        return one("0", "1", "2", "0.9", "60", "1e-300", "4.9e-324", "1e12", "1e154", "1.7e308");
    }

    private String words() {
        String scraps = dice.pick(Mutator.SCRAPS) + dice.pick(Mutator.SCRAPS);
        return scraps.codePoints()
                .mapToObj(c -> "\\U" + HexFormat.of().toHexDigits(c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    private String schedule(List<String> values) {
        return one(dice.pick(values), "[{at: " + dice.pick(MOMENTS) + ", value: " + dice.pick(values) + "}]");
    }

    private String list(java.util.function.Supplier<String> item) {
        return Stream.generate(item).limit(1 + dice.random().nextInt(3)).collect(Collectors.joining(", ", "[", "]"));
    }

    private void sometimes(List<String> lines, int rarity, java.util.function.Supplier<String> line) {
        if (dice.random().nextInt(rarity) == 0) {
            lines.add(line.get());
        }
    }

    private String one(String... choices) {
        return dice.pick(List.of(choices));
    }
}
