package dtlab.core.script.rule;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulePatchTest {
    private static Script changed(Rule rule, UnaryOperator<Statement.Assign> assign, UnaryOperator<Expr> condition) {
        Script script = rule.script();
        for (int i = 0; i < script.handlers().size(); i++) {
            script = script.withBody(i, changed(script.handlers().get(i).body(), assign, condition));
        }
        return script;
    }

    private static List<Statement> changed(
            List<Statement> body, UnaryOperator<Statement.Assign> assign, UnaryOperator<Expr> condition) {
        var result = new ArrayList<Statement>();
        for (Statement statement : body) {
            if (statement instanceof Statement.If choice) {
                List<Statement.Branch> branches = choice.branches().stream()
                        .map(branch -> new Statement.Branch(
                                branch.position(),
                                condition.apply(branch.condition()),
                                changed(branch.body(), assign, condition)))
                        .toList();
                result.add(
                        new Statement.If(choice.position(), branches, changed(choice.otherwise(), assign, condition)));
            } else {
                result.add(statement instanceof Statement.Assign old ? assign.apply(old) : statement);
            }
        }
        return result;
    }

    private static Statement.Assign statement(String plain) {
        return (Statement.Assign)
                Rule.parse(plain).script().handlers().get(0).body().get(0);
    }

    /** Puts a plain statement in place of each assignment to its variable. */
    private static String patched(String source, String plain) {
        Rule rule = Rule.parse(source);
        Statement.Assign now = statement(plain);
        UnaryOperator<Statement.Assign> replace = old -> old.name().equals(now.name())
                ? new Statement.Assign(old.position(), now.name(), now.operator(), now.value())
                : old;
        return RulePatch.apply(rule, changed(rule, replace, condition -> condition));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            this.player.x+=3; // go          @ x += 180 * dt        @ this.player.x+=180 * dt; // go
            n--                              @ n -= 60 * dt         @ n -= 60 * dt
            let k: number = .50              @ k = pow(0.5, dt)     @ let k: number = Math.pow(.50, dt)
            vx *= 0.9                        @ vx *= pow(0.9, 60 * dt) @ vx *= pow(0.9, 60 * dt)
            p.x += p.vx * delta; y += 1      @ y += vx * dt         @ p.x += p.vx * delta; y += p.vx * delta
            void Update() { vx *= 0.9f; }    @ vx *= pow(0.9, 2.5 * dt) @ void Update() { vx *= Mathf.Pow(0.9f, 2.5f * Time.deltaTime); }
            void Update() { x += 5 * Time.fixedDeltaTime; } @ x += 5 * dt @ void Update() { x += 5 * Time.deltaTime; }
            void FixedUpdate() { x = 1; }    @ x += dt              @ void FixedUpdate() { x += Time.fixedDeltaTime; }
            void Update() { x += 1; }        @ x += 1 / 60          @ void Update() { x += 1 / 60f; }
            void update(float d) { x = 1; }  @ x = exp(-0.5 * dt)   @ void update(float d) { x = (float) Math.exp(-0.5f * d); }
            void Update(GameTime gameTime) { x++; } @ x += ceil(dt) @ void Update(GameTime gameTime) { x += MathF.Ceiling((float) gameTime.ElapsedGameTime.TotalSeconds); }
            func _process(e) { x += 1 }      @ x += pow(0.5, dt) + 1 / 3 @ func _process(e) { x += pow(0.5, e) + 1 / 3.0 }
            update(time, delta) { x += 3 }   @ x += 0.7 * dt        @ update(time, delta) { x += 0.0007 * delta }
            update(time, delta) { x += 3 }   @ x += 1000 * y * dt   @ update(time, delta) { x += y * delta }
            update(time, ms) { x += vx }     @ x += vx * dt         @ update(time, ms) { x += vx * (ms / 1000) }
            update(t, d) { let dt = d / 1000; x++ } @ x += 60 * dt  @ update(t, d) { let dt = d / 1000; x += 60 * dt }
            int x = 0; void update(float dt) { x += 9*dt; } @ x = x + 9 * dt @ float x = 0; void update(float dt) { x += 9*dt; }
            int x = 0; void update(float dt) { x += 9; } @ x = trunc(x + 8) @ int x = 0; void update(float dt) { x += 8; }
            var n: int = y                   @ n = y * 2            @ var n: float = y * 2
            if (Input.GetKey(KeyCode.A)) x++; @ x += key.held.a * 2 @ if (Input.GetKey(KeyCode.A)) x += Input.GetKey(KeyCode.A) * 2;
            y = 1; x = floor(x); vx = 2      @ x = x                @ y = 1; vx = 2
            if (y) x = floor(x); else y = 1  @ x = x                @ if (y) {} else y = 1
            x = y = 0                        @ y -= 2               @ y -= 2; x = y
            if (vx) x = y = 0;               @ x += 1               @ if (vx) { y = 0; x += 1; }
            """)
    void aChangeIsWrittenAsTheFileWouldWriteIt(String source, String plain, String expected) {
        assertEquals(expected, patched(source, plain));
    }

    @Test
    void aDeletedStatementTakesItsLineButNoComment() {
        assertEquals("y = 1\r\n\tvx = 2\r\n", patched("y = 1\r\n\tx = floor(x); \r\n\tvx = 2\r\n", "x = x"));
        assertEquals("  // whole\n", patched("  x = floor(x) // whole\n", "x = x"));
    }

    @Test
    void aConditionIsRewrittenBetweenItsBrackets() {
        Rule rule = Rule.parse("if (y) {}\nelse if ( Math.random() < .1 ) x++ # rare");
        Expr now = statement("c = random() < 0.1 * 60 * dt").value();
        assertEquals(
                "if (y) {}\nelse if ( Math.random() < .1 * 60 * dt ) x++ # rare",
                RulePatch.apply(rule, changed(rule, assign -> assign, old -> old instanceof Expr.Chain ? now : old)));
    }

    /** A header, and its name for the step. */
    private static final List<List<String>> HEADERS = List.of(
            List.of("update", "dt"),
            List.of("void Update()", "Time.deltaTime"),
            List.of("void FixedUpdate()", "Time.fixedDeltaTime"),
            List.of("void update(float e)", "e"),
            List.of("func _process(delta)", "delta"),
            List.of("function update(d)", "d"),
            List.of("update(time, delta)", "delta"));

    private static final List<String> LINES = List.of(
            "this.x += 3 / 2 * STEP;",
            "vx *= 0.5f",
            "y = lerp(y, 100, (STEP))",
            "n++;",
            "n = 7 * n / 3 % 50;",
            "if (x > 2 * y) vy -= 1; else { y = vx = 2 ** -STEP }",
            "if (n % 2 == 0) x = y = 1",
            "vy = x < 4 ? -vy : 1.5, x -= vy");

    @Test
    void thePatchedTextMeansTheChangedScriptAndKeepsAllElse() {
        var random = new Random(14);
        int rewritten = 0;
        for (int trial = 0; trial < 1500; trial++) {
            List<String> header = HEADERS.get(random.nextInt(HEADERS.size()));
            String end = random.nextBoolean() ? "\n" : "\r\n";
            var source = new StringBuilder("start { int n = 1 }" + end + header.get(0) + " {" + end);
            for (int line = 0; line < 4; line++) {
                String code = LINES.get(random.nextInt(LINES.size())).replace("STEP", header.get(1));
                source.append("\t " + code + "  // " + line + end);
            }
            Rule rule = Rule.parse(source + "}");
            assertEquals(rule.source(), RulePatch.apply(rule, rule.script()));
            int line = 3 + random.nextInt(4);
            Script changed = changed(
                    rule, old -> old.position().line() == line ? altered(old, random) : old, condition -> condition);
            String patched = RulePatch.apply(rule, changed);
            rewritten += patched.equals(rule.source()) ? 0 : 1;

            String[] before = rule.source().split("\n");
            String[] after = patched.split("\n");
            assertTrue(after[line - 1].startsWith("\t ") && patched.contains("  // " + (line - 3) + end), patched);
            after[line - 1] = before[line - 1];
            assertArrayEquals(before, after, patched);

            Script reread = Rule.parse(patched).script();
            double[] expected = run(changed);
            double[] actual = run(reread);
            for (int slot = 0; slot < expected.length; slot++) {
                double slack = Double.isFinite(expected[slot]) ? 1e-9 * (1 + Math.abs(expected[slot])) : 0;
                assertEquals(expected[slot], actual[slot], slack, patched);
            }
            if (!header.get(0).contains("time,")) {
                // With milliseconds the constants are folded, so only the values can be compared.
                assertEquals(flat(changed), flat(reread), patched);
            }
        }
        assertTrue(rewritten > 1400, "nearly every trial changes the text: " + rewritten);
    }

    /** The script as text in which a product that starts with a product has no brackets. */
    private static String flat(Script script) {
        return new Printer() {
            @Override
            Piece piece(Expr expr) {
                if (!(expr instanceof Expr.Chain chain)) {
                    return super.piece(expr);
                }
                var operands = new ArrayList<>(pieces(chain.operands()));
                if (operands.get(0).level()
                        == Vocabulary.level(chain.operators().get(0))) {
                    operands.set(0, Piece.tight(operands.get(0).text()));
                }
                return joined(operands, chain.operators());
            }
        }.script(script);
    }

    private static double[] run(Script script) {
        Program program = Program.of(script, Program.Scope.free(1));
        double[] state = program.start();
        for (int frame = 0; frame < 3; frame++) {
            program.step(state, 1 / 32.0, frame / 32.0);
        }
        return state;
    }

    /** An integer keeps its truncation, so that its type stays. */
    private static Statement.Assign altered(Statement.Assign old, Random random) {
        Expr value = around(old.value(), random, 2);
        return old.name().equals("n")
                ? new Statement.Assign(old.position(), "n", "=", new Expr.Call(Builtin.TRUNC, List.of(value)))
                : new Statement.Assign(old.position(), old.name(), random.nextBoolean() ? "-=" : old.operator(), value);
    }

    private static Expr around(Expr inner, Random random, int depth) {
        if (depth == 0) {
            return inner;
        }
        Expr part = around(inner, random, depth - 1);
        Expr dt = new Expr.Variable(SourcePosition.NOWHERE, "dt");
        Expr number = new Expr.Constant((1 + random.nextInt(12)) / 4.0);
        return switch (random.nextInt(7)) {
            case 0 -> new Expr.Chain(List.of(part, number, dt), List.of("*", "*"));
            case 1 -> new Expr.Chain(List.of(part, number), List.of("/"));
            case 2 -> new Expr.Chain(List.of(number, part), List.of("-"));
            case 3 -> new Expr.Chain(List.of(part, dt), List.of("/"));
            case 4 -> new Expr.Unary("-", part);
            case 5 -> new Expr.Call(Builtin.MIN, List.of(part, dt));
            default -> new Expr.Call(Builtin.MOVE_TOWARDS, List.of(dt, part, number));
        };
    }
}
