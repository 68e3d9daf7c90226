package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.window.model.Answers;
import dtlab.window.model.Threads;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaneDisplayTest {
    private final Session session = new Session(Examples.load(Examples.OPENING), Threads.DIRECT);
    private final LaneDisplay display = session.display();

    @Test
    void lanesAreRevealedInTurnAndEachIsChosen() {
        session.chosenLane().set(4);
        for (int count : new int[] {1, 2, 3, 4, 5, 1}) {
            display.revealNext();
            assertEquals(count, display.uncoveredLanes());
            assertEquals(count - 1, session.laneIndex());
        }
        session.open(Examples.load("five-ways"), null);
        assertFalse(display.hasCoveredLanes());
    }

    @Test
    void aCoveredLaneCannotBeChosen() {
        display.revealNext();
        display.revealNext();
        session.chosenLane().set(3);
        assertEquals(1, session.laneIndex());
        display.chooseNeighbour(1);
        assertEquals(0, session.laneIndex());
        display.chooseNeighbour(-1);
        assertEquals(1, session.laneIndex());
    }

    @Test
    void rearrangingLanesUncoversThem() {
        display.revealNext();
        LaneEdits.add(session);
        assertEquals(6, display.uncoveredLanes());
        assertEquals(5, session.laneIndex());
    }

    @Test
    void aClickerRevealsAndCoversBeforeItPlays(@TempDir Path home) {
        LessonPlayer clicker = new Answers().actions(session, home).lessonPlayer();
        display.revealNext();
        clicker.next();
        clicker.next();
        clicker.back();
        assertEquals(2, display.uncoveredLanes());
        assertEquals(1, session.laneIndex());
        IntStream.range(0, 3).forEach(click -> clicker.next());
        assertTrue(!display.hasCoveredLanes() && session.playback().playing().get());
        clicker.next();
        assertFalse(session.playback().playing().get());
    }
}
