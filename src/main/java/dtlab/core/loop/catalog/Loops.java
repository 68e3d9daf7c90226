package dtlab.core.loop.catalog;

import dtlab.core.loop.Compensator;
import dtlab.core.loop.DtScaled;
import dtlab.core.loop.FixedStep;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.PerFrame;
import dtlab.core.loop.SemiFixed;
import dtlab.core.loop.StepFactor;
import dtlab.core.loop.engine.Bevy;
import dtlab.core.loop.engine.Browser;
import dtlab.core.loop.engine.Cocos;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.Godot;
import dtlab.core.loop.engine.LibGdx;
import dtlab.core.loop.engine.Love;
import dtlab.core.loop.engine.MainLoopJs;
import dtlab.core.loop.engine.MonoGame;
import dtlab.core.loop.engine.Phaser;
import dtlab.core.loop.engine.PixiJs;
import dtlab.core.loop.engine.Pygame;
import dtlab.core.loop.engine.Unity;
import dtlab.core.loop.engine.Unreal;
import dtlab.core.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** Every loop, in the order that menus show them. */
public final class Loops {
    public static final LoopKind DEFAULT = new DtScaled();

    public static final List<Engine> ENGINES = List.of(
            new Unity(),
            new Unreal(),
            new Godot(),
            new Cocos(),
            new Bevy(),
            new Phaser(),
            new PixiJs(),
            new MonoGame(),
            new MainLoopJs(),
            new LibGdx(),
            new Pygame(),
            new Love(),
            new Browser());

    public static final List<LoopKind> ALL = Stream.<LoopKind>concat(
                    Stream.of(
                            new PerFrame(),
                            DEFAULT,
                            new StepFactor(),
                            new FixedStep(),
                            new SemiFixed(),
                            new Compensator()),
                    ENGINES.stream())
            .toList();

    private Loops() {}

    public static LoopKind named(String name) {
        return Names.pick(name, ALL, LoopKind::name, "noun.loop");
    }
}
