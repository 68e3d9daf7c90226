package dtlab.core.script.engine.pygame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.ScriptCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.script.language.python.Python;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Where a fix gets its dt from. A line that starts with - is only in the script, and one with + only in the fix. */
class PygameFixTest {
    private static String side(String diff, char other) {
        var text = new StringBuilder();
        diff.lines()
                .filter(line -> line.charAt(0) != other)
                .forEach(line -> text.append(line.substring(1)).append('\n'));
        return text.toString();
    }

    private static void assertFixes(String diff) {
        ScriptFile file = ScriptFile.of(side(diff, '+'), new Python());
        assertEquals(
                Optional.of(side(diff, '-')),
                ScriptCheck.of(file, Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE)
                        .fix());
    }

    @Test
    void aTickAboveTheLineIsKept() {
        assertFixes("""
                 import pygame
                 clock = pygame.time.Clock()
                 x = 0
                 while True:
                -    clock.tick(60)
                -    x += 2
                +    dt = clock.tick(60) / 1000
                +    x += 120 * dt
                """);
    }

    @Test
    void theClockIsAskedWhereDtHasNoValueYet() {
        assertFixes("""
                 import pygame
                 clock = pygame.time.Clock()
                 x = y = 0
                 while True:
                -    x += 2
                +    x += 120 * clock.get_time() / 1000
                     dt = clock.tick(60) / 1000
                     y += dt
                """);
    }

    @Test
    void aLoopWithoutAClockIsGivenOne() {
        assertFixes("""
                 import pygame as pg
                 x = 0
                +clock = pg.time.Clock()
                 while True:
                -    x += 2
                +    dt = clock.tick() / 1000
                +    x += 120 * dt
                     pg.display.flip()
                """);
    }

    @Test
    void dtIsHandedDownAndARectKeepsItsFractions() {
        assertFixes("""
                 import pygame
                 class Cloud(pygame.sprite.Sprite):
                     def __init__(self):
                -        self.rect = pygame.Surface((9, 9)).get_rect()
                -    def drift(self):
                -        self.rect.x += 2
                -    def update(self):
                -        self.drift()
                +        self.rect = pygame.Surface((9, 9)).get_frect()
                +    def drift(self, dt):
                +        self.rect.x += 120 * dt
                +    def update(self, dt):
                +        self.drift(dt)
                """);
    }
}
