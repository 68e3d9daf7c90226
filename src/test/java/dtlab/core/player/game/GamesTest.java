package dtlab.core.player.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.player.Session;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GamesTest {
    private static final Param HELD = Param.toggle("held", 0);

    private static Experiment dash(String lanes) {
        return ExperimentReader.parse("{scene: dash, lanes: " + lanes + "}", "", null);
    }

    @Test
    void everyGameComesUpAsTwoLanesAndOneUndoTakesItAway() {
        Experiment five = Examples.load("five-ways");
        List<Scene> games = Scenes.ALL.stream().filter(Games::isGame).toList();
        assertFalse(games.isEmpty());
        for (Scene game : games) {
            var session = new Session(five, new Threads(Runnable::run, Runnable::run));
            Games.chooseScene(session, game);
            assertEquals(game, session.experiment().scene());
            assertEquals(2, session.experiment().lanes().size(), game.name());
            session.undo();
            assertEquals(five, session.experiment());
        }
    }

    @Test
    void aRecordingIsLeftBehindWithItsGame() {
        var session = new Session(Examples.load("dash-gap"), new Threads(Runnable::run, Runnable::run));
        Games.chooseScene(session, Scenes.DEFAULT);
        assertEquals(List.of(), session.experiment().inputs());
        assertEquals(4, session.experiment().duration());
    }

    @Test
    void aLabelFollowsItsLanesMachine() {
        Experiment start = dash("[{id: a, label: 'dt, 144 FPS', fps: 144}, {id: b, label: 'Phone · 30 FPS', fps: 30},"
                + " {id: c, label: Not 160 FPS, fps: 60}]");
        assertEquals(
                List.of("dt, 20 FPS", "Old laptop · 20 FPS", "Not 160 FPS"),
                IntStream.range(0, 3)
                        .mapToObj(i -> Machine.OLD_LAPTOP
                                .putIn(start, i)
                                .lanes()
                                .get(i)
                                .label()
                                .in(Lang.EN))
                        .toList());
    }

    @Test
    void aControlLeavesALaneThatSetsItsOwnUnlessAllDo() {
        assertEquals(List.of(0.0, 1.0), afterFlip("[{id: a, params: {held: 0}}, {id: b}]"));
        assertEquals(List.of(1.0, 1.0), afterFlip("[{id: a}, {id: b}]"));
        assertEquals(List.of(1.0, 0.0), afterFlip("[{id: a, params: {held: 1}}, {id: b, params: {held: 1}}]"));
    }

    private static List<Double> afterFlip(String lanes) {
        Experiment flipped = GameControls.next(dash(lanes), HELD);
        return IntStream.range(0, 2)
                .mapToObj(i -> HELD.in(flipped.setup(i).get(Keys.PARAMS)))
                .toList();
    }

    @Test
    void everyControlHasItsWordsInBothLanguages() {
        for (Scene game : Games.featured()) {
            for (Param control : GameControls.of(game)) {
                for (Lang lang : Lang.values()) {
                    assertFalse(control.title().in(lang).isBlank());
                    control.choices()
                            .forEach(choice ->
                                    assertFalse(control.titleOf(choice).in(lang).isBlank()));
                }
            }
        }
    }
}
