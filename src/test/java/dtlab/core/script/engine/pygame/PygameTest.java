package dtlab.core.script.engine.pygame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.script.play.Situation;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PygameTest {
    private static Played play(int fps, String source) {
        return Played.at(fps, "python", "import pygame\nclock = pygame.time.Clock()\n" + source);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void ticksAreWholeMillisecondsThatAddUpToTheTime(int fps) {
        Played game = play(fps, """
                total = longest = 0
                while True:
                    ms = clock.tick(50)
                    total += ms
                    longest = max(longest, ms)
                    pygame.display.flip()
                """).run(2);
        assertEquals(2000, game.number("total"));
        assertEquals(Math.ceil(1000.0 / fps), game.number("longest"));
        assertEquals(50, game.playthrough().run().clock().frameCap());
    }

    /** Each counts its passes after the place where it pauses. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "while True:|  pygame.display.flip()|  pygame.display.update()|  clock.tick(60)|  n += 1",
                "while True:|  pygame.event.get()|  pygame.time.delay(20)|  pygame.display.update()|  n += 1",
                "def main():|  global n|  while True:|    clock.tick()|    n += 1|if __name__ == '__main__':|  main()",
                "def never_called():|  global n|  while True:|    clock.tick()|    n += 1",
                "class Game:|  def run(self):|    global n|    while True:|      clock.tick()|      n += 1",
                "class Game:|  def __init__(self):|    global n|    while True:|      clock.tick()|      n += 1",
                "import asyncio|async def main():|  global n|  while True:|    clock.tick()|    n += 1|    await asyncio.sleep(0)|asyncio.run(main())"
            })
    void aLoopMakesOnePassInEachFrameWhereverItSits(String lines) {
        assertEquals(40, play(40, "n = 0\n" + lines.replace('|', '\n')).run(1).number("n"));
    }

    @Test
    void aMenuWithoutATickWaitsForItsKey() {
        Played game = play(10, """
                n = 0
                waiting = True
                while waiting:
                    for event in pygame.event.get():
                        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN:
                            waiting = False
                while True:
                    clock.tick(60)
                    n += 1
                """);
        assertTrue(game.playthrough().run().keys().listens());
        assertEquals(0, game.run(1, "space").number("n"));
        // The first of the ten frames ends the menu.
        assertEquals(9, game.run(1, "enter").number("n"));
    }

    @Test
    void aClickLandsOnTheFirstButton() {
        Played game = play(10, """
                start, leave = pygame.Rect(0, 0, 9, 9), pygame.Rect(0, 20, 9, 9)
                n = 0
                while True:
                    for event in pygame.event.get():
                        if event.type == pygame.MOUSEBUTTONDOWN:
                            n += start.collidepoint(event.pos) + 10 * leave.collidepoint(event.pos)
                    clock.tick()
                """);
        assertEquals(1, game.run(1, "mouse").number("n"));
    }

    @Test
    void aLoopThatTheCheckCallsTakesOver() {
        String source = """
                import pygame
                n = 0
                def level():
                    global n
                    while True:
                        n += 1
                        pygame.display.flip()
                while True:
                    pygame.display.flip()
                """;
        Played game = new Played("python", source, 30, Situation.PLAIN.calling("level")).run(1);
        assertEquals(game.number("n") + 30, game.run(1).number("n"));
    }

    @Test
    void exitEndsTheProgram() {
        assertEquals(3, play(60, """
                import sys
                n = 0
                while True:
                    n += 1
                    if n == 3:
                        pygame.quit()
                        sys.exit()
                    clock.tick()
                """).run(1).number("n"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            a = pygame.Rect(1.9, -1.9, 5, 5); r = 10 * a.x + a.y                    => 9
            a = pygame.Rect(10, 0, 5, 5); a.x += 0.9; a.x -= 0.1; r = a.x           => 9
            a = pygame.FRect(10, 0, 5, 5); a.x += 0.75; r = a.centerx               => 13.25
            a = pygame.Rect(10, 0, 5, 5); a.move_ip(-1.9, 0); r = a.x               => 9
            a = pygame.Rect((0, 0), (5, 8)); a.center = (20, 20); r = a.x + a.bottom => 42
            r = pygame.Surface((6, 4)).get_rect(midbottom=(10, 10)).topleft == (7, 6) => 1
            r = pygame.Rect(0, 0, 4, 4).colliderect((4, 0, 4, 4))                   => 0
            r = pygame.Rect(0, 0, 4, 4).collidelist([(9, 9, 1, 1), (3, 3, 4, 4)])   => 1
            a = pygame.Rect(900, 0, 50, 5); a.clamp_ip(pygame.display.set_mode((640, 480)).get_rect()); r = a.x => 590
            r = pygame.Rect(10, 10, 4, 4).inflate(6, 0).right                       => 17
            a = b = pygame.Vector2(1, 2); a += (3, 0); r = b.x                      => 4
            a = b = pygame.Vector2(1, 2); a = a + (3, 0); r = b.x                   => 1
            a = pygame.Vector2(3, 4); b = pygame.Vector2(a); a.normalize_ip(); r = a.x + b.x => 3.6
            r = pygame.Vector2(1, 2) * pygame.math.Vector2(3, 4)                    => 11
            r = pygame.Vector2(2, 0).rotate(90).y                                   => 2
            r = (pygame.Vector2(1, 2).elementwise() * pygame.Vector2(3, 4)).y       => 8
            r = 5 if pygame.Vector2() else 6                                        => 6
            """)
    void rectsAndVectors(String code, double expected) {
        assertEquals(expected, play(60, code).number("r"), 1e-12);
    }

    @Test
    void aGroupUpdatesItsSpritesUntilTheyAreKilled() {
        Played game = play(10, """
                class Spark(pygame.sprite.Sprite):
                    def __init__(self, life, *groups):
                        pygame.sprite.Sprite.__init__(self, *groups)
                        self.life = life
                    def update(self, dt):
                        self.life -= dt
                        if self.life <= 0: self.kill()
                sparks = pygame.sprite.Group()
                brief = Spark(300, sparks)
                sparks.add(Spark(5000), brief)
                while True:
                    sparks.update(clock.tick())
                """).run(1);
        assertEquals(1, game.number("sparks.length"));
        assertEquals(0, game.number("brief.life"));
        assertEquals(4000, game.number("sparks[0].life"));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 144})
    void timersAndClocksKeepRealTime(int fps) {
        Played game = play(fps, """
                import time
                BEAT, TWICE = pygame.USEREVENT, pygame.USEREVENT + 1
                pygame.time.set_timer(BEAT, 100)
                pygame.time.set_timer(TWICE, 100, 2)
                beats, begun = 0, time.time()
                while True:
                    clock.tick()
                    beats += sum(1 if event.type == BEAT else 100 for event in pygame.event.get())
                    ticks, seconds = pygame.time.get_ticks(), time.time() - begun
                """).run(2);
        assertEquals(220, game.number("beats"));
        assertEquals(2000, game.number("ticks"));
        assertEquals(2, game.number("seconds"), 1e-9);
    }

    @Test
    void aKeyTableKeepsTheKeysOfItsFrame() {
        Played game = play(10, """
                from pygame.locals import *
                held = presses = 0
                before = pygame.key.get_pressed()
                while True:
                    clock.tick()
                    keys = pygame.key.get_pressed()
                    held += keys[K_LEFT] + keys[ord('a')]
                    presses += keys[K_LEFT] and not before[K_LEFT]
                    before = keys
                """).run(1, "left").run(1, "a");
        assertEquals(20, game.number("held"));
        assertEquals(1, game.number("presses"));
        assertEquals(Set.of("left", "a"), game.playthrough().run().keys().asked());
    }

    @Test
    void aClassAloneIsGivenTimeInTheUnitThatItExpectsAndItsEvents() {
        Played game = play(50, """
                class Cart:
                    def __init__(self, app):
                        self.app = app
                        self.x = self.age = self.honks = 0
                    def handle(self, event):
                        self.honks += event.type == pygame.KEYDOWN
                    def update(self, delta):
                        self.x += 30 * (delta / 1000)
                        self.age += self.app.clock.get_time()
                """).run(2, "h");
        assertEquals(60, game.number("x"), 1e-9);
        assertEquals(2000, game.number("age"));
        assertEquals(1, game.number("honks"));
    }

    @ParameterizedTest
    @CsvSource({"self.kill(), 0.95, 1", "self.owner.effects.remove(self), 0.95, 1", "self.kill(), 0, 20"})
    void aSpriteAloneIsUpdatedUntilItLeavesUnlessThatIsAtOnce(String leaving, double life, int ends) {
        Played game = play(10, """
                class Boost(pygame.sprite.Sprite):
                    age = ends = 0
                    def update(self, dt):
                        self.age += dt
                        if self.age > %s:
                            self.ends += 1
                            %s
                """.formatted(life, leaving));
        assertEquals(ends, game.run(2).number("ends"));
    }

    @Test
    void methodsThatPollOrTakeDtAreDrivenOnceAndATurnIsNot() {
        Played game = play(10, """
                class Boxer:
                    steps = aged = turns = 0
                    def update(self, dt): self.age(dt)
                    def age(self, dt): self.aged += dt
                    def walk(self): self.steps += pygame.key.get_pressed()[pygame.K_d]
                class Board:
                    def move(self, piece, row, column): Boxer.turns += 1
                """).run(1, "d");
        assertEquals(10, game.number("steps"));
        assertEquals(1, game.number("aged"), 1e-9);
        assertEquals(0, game.number("Boxer.turns"));
    }

    @Test
    void whatAnotherFileLooksUpDiffersWithItsKindAndWaitsAreMilliseconds() {
        Played game = play(40, """
                world.get_component(7, Body).x = 1
                world.get_component(7, Shadow).x = 2
                body = world.get_component(7, Body).x
                shots = last = 0
                while True:
                    clock.tick()
                    if pygame.time.get_ticks() - last >= SHOT_DELAY:
                        last = pygame.time.get_ticks()
                        shots += 1
                """).run(1);
        assertEquals(1, game.number("body"));
        assertEquals(4, game.number("shots"));
    }

    @Test
    void aLoopThatOnlyDrawsIsCutShortAndNoOtherIs() {
        Played game = play(60, """
                def tile(x, y):
                    corner = (x * 8, y * 8)
                    pygame.draw.rect(screen, 'green', (*corner, 8, 8))
                while True:
                    for x in range(2000):
                        for y in range(2000):
                            tile(x, y)
                    drawn = 0
                    for i in range(10):
                        screen.blit(star, (i, 0))
                        drawn += 1
                    for i in range(10):
                        screen.blit(star, (i, 0))
                        last = i
                    total = drawn + last
                    clock.tick()
                """).run(1);
        assertEquals(19, game.number("total"));
    }
}
