package dtlab.loop;

import dtlab.loop.engine.Bevy;
import dtlab.loop.engine.Cocos;
import dtlab.loop.engine.Engine;
import dtlab.loop.engine.Godot;
import dtlab.loop.engine.LibGdx;
import dtlab.loop.engine.MainLoopJs;
import dtlab.loop.engine.MonoGame;
import dtlab.loop.engine.Phaser;
import dtlab.loop.engine.Unity;
import dtlab.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** Every loop, in the order that menus show them. */
public final class Loops {
    public static final LoopKind DEFAULT = new DtScaled();

    public static final List<Engine> ENGINES = List.of(
            new Unity(),
            new Godot(),
            new Cocos(),
            new Bevy(),
            new Phaser(),
            new MonoGame(),
            new MainLoopJs(),
            new LibGdx());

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
