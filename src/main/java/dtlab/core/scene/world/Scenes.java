package dtlab.core.scene.world;

import dtlab.core.scene.Scene;
import dtlab.core.scene.world.blaster.BlasterWorld;
import dtlab.core.scene.world.blaster.GeoBlasterWorld;
import dtlab.core.scene.world.dash.BlockDashWorld;
import dtlab.core.text.Names;
import java.util.List;

/** Every scene, in the order that menus show them. */
public final class Scenes {
    public static final Scene DEFAULT = RunWorld.SCENE;

    public static final Scene FREE = FreeWorld.SCENE;

    public static final List<Scene> ALL = List.of(
            DEFAULT,
            JumpWorld.SCENE,
            JumpWorld.SINGLE,
            WallWorld.SCENE,
            SpringWorld.SCENE,
            OrbitWorld.SCENE,
            BounceWorld.SCENE,
            BlockDashWorld.SCENE,
            DashWorld.SCENE,
            GeoBlasterWorld.SCENE,
            BlasterWorld.SCENE,
            FREE);

    private Scenes() {}

    public static Scene named(String name) {
        return Names.pick(name, ALL, Scene::name, "noun.scene");
    }
}
