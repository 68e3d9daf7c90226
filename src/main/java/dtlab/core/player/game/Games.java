package dtlab.core.player.game;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.lesson.StepControl;
import dtlab.core.player.LaneEdits;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Which scenes are games, and how each is set up to be played. */
public final class Games {
    /** With more lanes than this, only the chosen lane's machine is offered. */
    public static final int MOST_MACHINES = 3;

    /** The game bar shows no more of a script's keys than this. */
    public static final int MOST_SCRIPT_KEYS = 10;

    private Games() {}

    public static boolean isGame(Scene scene) {
        return !Settings.NONE.world(scene).keys().isEmpty();
    }

    /** The games that the menus lead to: those with controls of their own. */
    public static List<Scene> featured() {
        return Scenes.ALL.stream()
                .filter(scene -> !GameControls.of(scene).isEmpty())
                .toList();
    }

    /** Whether the game bar is due. A lesson that only uses a plain game to show something else goes without it. */
    public static boolean hasBar(Session session, Optional<LessonPosition> lesson) {
        Scene scene = session.experiment().scene();
        if (session.experiment().isScripted()) {
            return session.game().running().get();
        }
        return isGame(scene)
                && (featured().contains(scene)
                        || session.game().running().get()
                        || lesson.map(Games::invitesToPlay).orElse(true));
    }

    /** A game opens on a recording, which could be taken for a game that ignores the keys. */
    public static boolean hasRecording(Session session) {
        return featured().contains(session.experiment().scene())
                && !session.experiment().inputs().isEmpty()
                && !session.inLesson().get();
    }

    /** Whether the game bar has its machines and switches. A lesson's task says itself what may be changed. */
    public static boolean offersSettings(Optional<LessonPosition> lesson) {
        return lesson.map(at -> at.aside() || at.step().task().isEmpty()).orElse(true);
    }

    /** The lanes whose machines the game bar offers. */
    public static List<Integer> machineLanes(Session session) {
        int lanes = session.experiment().lanes().size();
        return lanes > MOST_MACHINES
                ? List.of(session.laneIndex())
                : IntStream.range(0, lanes).boxed().toList();
    }

    private static boolean invitesToPlay(LessonPosition at) {
        return at.setup().stream()
                .flatMap(setup -> setup.controls().stream())
                .anyMatch(control -> control.name().equals(StepControl.GAME));
    }

    /** Changes the scene, in one step of undo. A game brings its own two lanes, as more would be too small to play. */
    public static void chooseScene(Session session, Scene scene) {
        if (!isGame(scene)) {
            session.edit(experiment -> LaneEdits.withScene(withoutRecording(experiment), scene));
            return;
        }
        session.stopLive();
        session.edit(experiment -> ready(scene));
        session.display().revealAll();
        session.playback().restart();
        session.begin();
    }

    /** A recorded game's presses, and the duration that came with them, mean nothing to a scene without keys. */
    private static Experiment withoutRecording(Experiment experiment) {
        return experiment.inputs().isEmpty()
                ? experiment
                : experiment.withInputs(List.of()).withDuration(OptionalDouble.empty());
    }

    /** The example that has the game's name, or else a fast machine beside a slow one. */
    public static Experiment ready(Scene game) {
        if (Examples.names().contains(game.name())) {
            return Examples.load(game.name());
        }
        return Experiment.of(
                game, Settings.NONE, List.of(lane("fast", Machine.GAMING_PC), lane("slow", Machine.OLD_LAPTOP)));
    }

    private static Lane lane(String id, Machine machine) {
        return Lane.of(id, Settings.NONE.with(Keys.PACING, machine.pacing())).withLabel(machine.title());
    }
}
