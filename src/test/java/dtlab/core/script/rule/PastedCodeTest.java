package dtlab.core.script.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.loop.Callback;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What engines' headers, types, keys and logs mean in a rule. */
class PastedCodeTest {
    /** Every rule here must also print as text that means the same. */
    private static Rule parse(String source) {
        Rule rule = Rule.parse(source);
        assertEquals(
                rule.script().withoutPositions(),
                Rule.parse(rule.tidySource()).script().withoutPositions());
        return rule;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            void FixedUpdate() { x += 1; }                                         @ unity  @ 25
            void FixedUpdate() { x += Time.deltaTime + Time.fixedDeltaTime; }      @ unity  @ 1
            void FixedUpdate() { x = Time.time; }                                  @ unity  @ 0.48
            void Update() { x += Time.fixedDeltaTime; }                            @ unity  @ 0.04
            update { x += Time.fixedDeltaTime }                                    @ §§     @ 0.5
            void LateUpdate() { x *= 2; } void Update() { x += 1; }                @ unity  @ 6
            void Update() { x = y; } void FixedUpdate() { y++; }                   @ unity  @ 25
            void Start() { x *= 3; } void Awake() { x += 1; } float x = 1;         @ unity  @ 6
            func _physics_process(d: float) -> void { x += 1 + d }                 @ godot  @ 30.5
            func _ready() { x = 2 } func _process(delta) { x += delta }            @ godot  @ 2.5
            public override void _PhysicsProcess(double delta) { x++; }            @ godot  @ 30
            onLoad() { x = 1 } lateUpdate(e) { x *= 2 } update(d: number): void { x += d } @ cocos @ 5.5
            update(time, delta) { x += delta + time }                              @ phaser @ 750
            update(t, dt) { dt /= 1000; x += dt }                                  @ phaser @ 0.5
            update(_, delta) { delta = min(delta, 100); x += delta }               @ phaser @ 200
            update(time, delta) { const dt = delta / 10; x += dt + delta }         @ phaser @ 550
            function draw() { x += deltaTime }                                     @ §§     @ 500
            void update(float elapsed) { x += elapsed; }                           @ §§     @ 0.5
            void update(float e) { e *= 2; x += e + dt; }                          @ §§     @ 1.5
            void update(float t, float dt) { x += dt; }                            @ §§     @ 0.5
            function update(player, dt) { player.x += dt }                         @ §§     @ 0.5
            function update(step) { x += step }                                    @ §§     @ 30
            dt = 1; x += delta                                                     @ §§     @ 0.5
            void update(float dt) { x += 7 * dt; } int x = 0;                      @ §§     @ 2
            long x = 0; void update(float dt) { this.x -= 7 * dt; }                @ §§     @ -2
            int n = 2.9; n += 0.9; x += n                                          @ §§     @ 4
            var n: int = 1.5; x += n + (long) 2.5                                  @ §§     @ 6
            long = 1.5; short = 1; x += (long) - short                             @ §§     @ 1
            float a; void Start() { int a = 0; } void Update() { a += 0.5f; x = a; } @ unity @ 1
            void Update() { x += 1 / 60 + 7 / 2 * 2 + 3 * 3 / 2; }                 @ unity  @ 20
            void Update() { x += 1f / 4 + 1 / 4.0 + (float) 1 / 4 + dt * 1 / 2; }  @ unity  @ 1.75
            function update(dt) { x += 1 / 4 }                                     @ §§     @ 0.5
            x = Mathf.Sign(0) * 10 + sign(0) + Mathf.Sign(-2)                      @ §§     @ 9
            x = Mathf.Round(2.5) * 100 + Mathf.Round(3.5) * 10 + Math.round(2.5)   @ §§     @ 243
            x = Mathf.MoveTowards(x, 5, 3)                                         @ §§     @ 5
            x = move_toward(x, -50, 3)                                             @ §§     @ -6
            x += 1 + Input.GetKey(KeyCode.A) + Input.GetKeyUp("a")                 @ §§     @ 2
            print = 2; x += print; print("x // ) is", x)                           @ §§     @ 4
            """)
    void twoFramesOfAQuarterSecond(String source, String engine, double x) {
        Script script = parse(source).script();
        Program program = Program.of(script, Program.Scope.free(1));
        double[] state = program.start();
        program.step(state, 0.25, 0);
        program.step(state, 0.25, 0.25);
        assertEquals(x, state[program.slot("x")], 1e-12);
        assertEquals(engine, script.language().engine());
    }

    @Test
    void handlersStandInTheOrderOfAFrame() {
        Script script = parse("void LateUpdate() { c = 1; } void Update() { b = 1; } void FixedUpdate() { a = 1; }")
                .script();
        assertEquals(List.of("a", "b", "c"), script.variables());
        assertEquals(
                List.of(Callback.FIXED, Callback.UPDATE, Callback.UPDATE),
                script.handlers().stream().map(Script.Handler::callback).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            x += delta * this.deltaTime                          @ x += dt * dt
            update(time, delta) { x += 2 * delta }               @ x += 2 * (dt * 1000)
            int x; void update(float d) { x += 9 * d; }          @ x = trunc(x + 9 * dt)
            n++; console.log(`fps ${n} of ${other}`, x.toFixed(1)) @ print(n + x)
            Debug.Log("n: " + transform.name);                   @ print(0)
            """)
    void theLastStatementParsesAs(String source, String printed) {
        Script script = parse(source).script();
        List<Statement> body = script.handlers().get(0).body();
        assertEquals(printed, script.language().print(body.get(body.size() - 1)));
    }

    @Test
    void aLogIsNoVariableOfTheRule() {
        Rule rule = parse("n++\nprint(n)");
        assertEquals(List.of("n"), rule.variables());
        assertEquals(List.of("n", Script.LOG), rule.script().variables());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            x = left + jumpPressed                               @ left held, jump pressed
            up = 1; x = up + fire                                @ fire held
            x = Input.GetKey(KeyCode.LeftArrow)                  @ left held
            x = Input.GetKeyDown(KeyCode.A) + Input.GetButtonUp("Jump") @ a pressed, jump released
            x = Input.GetAxisRaw("Horizontal")                   @ right held, left held
            x = Input.is_action_just_pressed(&"ui_accept")       @ accept pressed
            x = Input.get_axis("move_left", "move_right")        @ right held, left held
            x = this.cursors.up.isDown + this.keyD.isDown        @ up held, d held
            x = Phaser.Input.Keyboard.JustDown(cursors.space)    @ space pressed
            x = keyIsDown(LEFT_ARROW) + keyIsDown(65) + keyIsDown(39) @ left held, a held, right held
            x = Input.GetKey("left shift")                       @ left_shift held
            a.isDown = 1; x = a.isDown                           @ §§
            """)
    void keysAreRead(String source, String expected) {
        List<KeyRead> reads = parse(source).script().keyReads();
        assertEquals(
                expected,
                reads.stream()
                        .map(read -> read.key() + " " + Names.of(read.phase()))
                        .collect(Collectors.joining(", ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            vx *= 0.96 ^ (dt * 60)             @ pow(a, b)
            vx *= y ^ -step                    @ pow(a, b)
            vx ^= 0.5                          @ pow(a, b)
            x = 6 ^ y                          @ §§
            x = floor(y * 0.5) ^ (y > 0.5)     @ §§
            void Update() { x += 1 / 60; }     @ 1 / 60 is 0
            void Update() { x += 120 / 60; }   @ §§
            x += 1 / 60                        @ §§
            """)
    void aMisleadingOperatorGetsAWarningWithItsLine(String source, String words) {
        List<String> warnings = parse("\n" + source).warnings().stream()
                .map(warning -> warning.in(Lang.EN))
                .toList();
        assertEquals(words.isEmpty() ? 0 : 1, warnings.size());
        warnings.forEach(warning -> assertTrue(warning.startsWith("Line 2:") && warning.contains(words), warning));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            x = Physics.Raycast(1)            @ no function "Physics.Raycast"
            x = gravity                       @ "gravity" is never given a value
            x = "3"                           @ quotation mark
            print("open)                      @ not closed
            print(x++)                        @ found "++"
            print(x                           @ ends here
            x = Input.GetKey()                @ a key
            x = Input.GetAxis("Mouse X")      @ the mouse
            func _process(delta): x += 1      @ expected "{"
            """)
    void anErrorNamesItsCauseAndGuessesAtNothing(String source, String cause) {
        String message = assertThrows(
                        InputError.class, () -> Program.of(Rule.parse(source).script(), Program.Scope.free(1)))
                .getMessage();
        assertTrue(message.contains(cause), message);
        assertFalse(message.contains("did you mean"), message);
    }

    @Test
    void integerDivisionsCountTowardsTheDepth() {
        String source = "void Update() { x = 7" + "/2".repeat(20_000) + "; }";
        assertTrue(assertThrows(InputError.class, () -> Rule.parse(source))
                .getMessage()
                .contains("64 levels"));
    }

    @Test
    void theEditorColoursHeadersTypesAndCalls() {
        String source = "long n; void LateUpdate() { print(\"// 1\"); n = keyIsDown(9); }";
        assertEquals(
                "long keyword, void keyword, LateUpdate keyword, print function, keyIsDown function, 9 number",
                Highlighter.of(source).stream()
                        .map(span -> source.substring(span.start(), span.end()) + " " + Names.of(span.kind()))
                        .collect(Collectors.joining(", ")));
    }
}
