package dtlab.core.script.engine.monogame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.ScriptCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.script.language.csharp.CSharpLanguage;
import dtlab.core.script.play.Played;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonoGameTest {
    private static String game(String members) {
        return "using Microsoft.Xna.Framework; class G : Game { float r; " + members + " }";
    }

    /** Each row runs for a second with Space held. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            20 § 60 § void Update(GameTime t) { r++; }
            20 § 20 § void Draw(GameTime t) { r++; }
            240 § 60 § void Draw(GameTime t) { r++; }
            20 § 1 § void Draw(GameTime t) { r += (float) t.ElapsedGameTime.TotalSeconds; }
            240 § 240 § G() { IsFixedTimeStep = false; } void Update(GameTime t) { r++; }
            30 § 100 § G() { TargetElapsedTime = TimeSpan.FromSeconds(0.01); } void Update(GameTime t) { r++; }
            20 § 960 § void Update(GameTime t) { r += t.ElapsedGameTime.Milliseconds; }
            20 § 12 § void Initialize() { r = 1; base.Initialize(); } void LoadContent() { r = r * 10 + 2; }
            20 § 1 § KeyboardState old; void Update(GameTime t) { var now = Keyboard.GetState(); if (now.IsKeyDown(Keys.Space) && old.IsKeyUp(Keys.Space)) r++; old = now; }
            20 § 20 § void Initialize() { r = MathHelper.Lerp(0, 10, 2); }
            20 § 0.6 § void Initialize() { var v = new Vector2(3, 4); var w = v; v.Normalize(); r = v.X + w.Length() - 5; }
            20 § 12 § void Initialize() { var a = new Rectangle(1, 1, 10, 10); a.Offset(1.9f, 0); var b = a; b.X = 12; r = a.Intersects(b) ? 0 : a.Right; }
            """)
    void afterOneSecond(int fps, double expected, String members) {
        assertEquals(
                expected,
                Played.at(fps, "csharp", game(members)).run(1, "space").number("r"),
                1e-6);
    }

    @Test
    void aClassWithoutAGameIsUpdatedOnTheTick() {
        String source =
                "class Ball { int n; float s; public void Update(GameTime t) { n++; s += (float) t.ElapsedGameTime.TotalSeconds; } }";
        Played played = Played.at(25, "csharp", source).run(1);
        assertEquals(60, played.number("n"));
        assertEquals(1, played.number("s"), 1e-9);
    }

    @Test
    void aFixReadsTheGameTime() {
        String members =
                "Vector2 position; G() { IsFixedTimeStep = false; } void Update(GameTime t) { position.X += %s; }";
        ScriptFile file = ScriptFile.of(game(members.formatted("2")), new CSharpLanguage());
        assertEquals(
                Optional.of(game(members.formatted("120 * (float)t.ElapsedGameTime.TotalSeconds"))),
                ScriptCheck.of(file, Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE)
                        .fix());
    }
}
