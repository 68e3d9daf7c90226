package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.InputError;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptKindTest {
    private static String engineOf(String file, String source, Optional<ScriptEngine> chosen) {
        return ScriptKind.of(file, source.replace("\\n", "\n"), chosen)
                .map(kind -> kind.engine().name())
                .orElse("rule");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            rule @ a.js @ x += 3
            rule @ a.py @ x += 260 * dt
            rule @ a.lua @ x = x + 260 * dt
            rule @ a.gd @ x += 260 * delta
            rule @ a.cs @ void Update() { x += 3; }
            rule @ a.js @ function update(dt) { x += vx * dt; }
            rule @ a.ts @ update(dt) { this.x += 3; }
            rule @ a.js @ x += speed * dt
            rule @ a.txt @ let x = 0;\\nfunction update(dt) { x += 3; }
            rule @ a.txt @ void Update() { x += speed * Time.deltaTime; }
            rule @ a.txt @ void Update() { x += (3 * Time.deltaTime; }
            rule @ a.rule @ void Update() { x += Nudge(Time.deltaTime); }
            rule @ notes.txt @ Dear teacher, this class is hard to import in the end.
            browser @ a.js @ let x = 0;\\nfunction update(dt) { x += 3; }
            love @ a.LUA @ function love.update(dt) x = x + 1 end
            love @ a.lua @ function love.update(dt
            love @ a.txt @ function love.update(dt)\\n x = x + 1\\nend
            love @ a.rule @ function love.update(dt)\\n x = x + 1\\nend
            unity @ a.txt @ using UnityEngine;\\nclass A : MonoBehaviour {\\n void Update() { transform.Rotate(0, 1, 0); } }
            unity @ a.txt @ using UnityEngine;\\nclass A : MonoBehaviour {\\n void Update() { transform.Rotate(0, 1, ; } }
            godot @ pasted @ extends Node2D\\nfunc _process(delta):\\n  position.x += 1
            pygame @ pasted @ import pygame\\nclass A:\\n  def update(self):\\n    self.x += 1
            """)
    void aRuleStaysARuleAndAScriptIsKnownByItsExtensionOrContent(String expected, String file, String source) {
        assertEquals(expected, engineOf(file, source, Optional.empty()));
    }

    @Test
    void aChosenEngineSettlesADoubt() {
        Optional<ScriptEngine> browser = Optional.of(ScriptCatalog.engine("browser"));
        assertEquals("browser", engineOf("a.txt", "function update(dt) { x += 3; }", browser));
        assertEquals("rule", engineOf("a.txt", "x += 3", browser));
        assertThrows(InputError.class, () -> engineOf("a.lua", "local x = 1", browser));
    }
}
