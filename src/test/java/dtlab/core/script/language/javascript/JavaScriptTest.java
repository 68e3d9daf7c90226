package dtlab.core.script.language.javascript;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.text.InputError;
import dtlab.core.text.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaScriptTest {
    private static final String TYPED = """
            import type { A } from './a';
            import other, * as all from './b';
            export * from './z';
            declare global { interface Window { x: number } }
            export interface P<T = number> extends A { x: T; f(): void }
            type K<T> = T extends string ? keyof T : [number, string] | ((a: number) => void);
            export const enum Gear { Low = 1, High, Both = Low | High }
            namespace Tuning { export const boost = 2; }
            function twice(a: number): number;
            function twice(a: any): any { return 2 * a }
            abstract class Base<T extends object> implements A {
              [key: string]: any
              static readonly all: Array<Map<string, number[]>> = [];
              #gain = 1;
              constructor(protected readonly speed: number = 5, private tell?: (x: number) => void) {}
              abstract stop(): void;
              get gain(): number { return this.#gain }
            }
            export default class Cart extends Base<{}> {
              x = 0
              wait = async <T>(a: T): Promise<void> => { await a }
              update(dt: number): void {
                const seen = new Map<string, Array<number>>(), { lift = 1 } = {} as any;
                this.tell?.(seen?.get('a')?.[0]);
                (<any>this).x += twice(this.speed!) * Tuning.boost * Gear.Both * this.gain * lift * dt
              }
            }
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            r = 7 / 2 ¦ 3.5
            r = -7 % 3 ¦ -1
            r = (5 ^ 1) + 2 ** 3 ** 2 ¦ 516
            r = (7.9 | 0) + ~~-1.5 ¦ 6
            r = Math.round(-2.5) + Math.round(2.5) ¦ 1
            r = parseInt('12.7px') + +(1.26).toFixed(1) ¦ 13.3
            r = (0 || 4) + (0 ?? 4) + (null ?? 1) ¦ 5
            const a = {x: 1}, b = a; b.x = 2; r = a.x ¦ 2
            const a = {p: {x: 1}}, b = JSON.parse(JSON.stringify(a)); b.p.x = 2; r = a.p.x ¦ 1
            function f() { const k = 2; return g(); function g() { return k } } r = f() ¦ 2
            r = (function down(n) { return n && n + down(n - 1) })(3) ¦ 6
            function f() { const g = () => k + h; const k = 3; { var h = 4 } return g() } r = f() ¦ 7
            const next = (() => { let n = 0; return () => ++n })(); next(); r = next() ¦ 2
            const {a = 1, b: [c, , d]} = {b: [2, 3, 4]}; r = a + c + d ¦ 7
            const {floor, max} = Math; r = floor(max(...[1.5, 3.5])) ¦ 3
            function f(a) { return arguments.length + arguments[2] } r = f(1, 2, 30) ¦ 33
            function A(n) { this.n = n } A.prototype.get = function () { return this.n }; function B() { A.call(this, 6) } B.prototype = Object.create(A.prototype); r = new B().get() ¦ 6
            class A { f() { return 1 } } class B extends A { static k = 5; f() { return super.f() + B.k } } r = new B().f() ¦ 6
            const o = {n: 1, get twice() { return 2 * this.n }, set twice(v) { this.n = v / 2 }}; o.twice = 8; r = o.n + o.twice ¦ 12
            const a = [1, 2, 3, 4]; a.splice(1, 2, 9); a.unshift(7, 8); a.length = 4; r = a.reduce((s, x) => 10 * s + x) ¦ 7819
            const s = new Set([1, 1, 2]), m = new Map([['size', 5]]); s.delete(2); r = s.size + m.size + m.get('size') ¦ 7
            const o = {a: 1, b: 2, c: 4}; delete o.b; for (const k in o) r += o[k] ¦ 5
            out: for (let i = 0; i < 9; i++) { for (const j of [0, 1, 2]) { if (j > i) continue out; if (i > 1) break out; r++ } } ¦ 3
            function* f() { yield 1; yield* [2, 3] } for (const x of f()) r += x ¦ 6
            switch (2) { case 1: r += 1; case 2: r += 2; case 3: r += 4; break; default: r += 8 } ¦ 6
            const half = 8 / 2 / 2, p = /[/]'/g; r = `a${`b${half}`}`.length ¦ 3
            """)
    void followsTheLanguage(String code, double expected) {
        assertEquals(
                expected, Played.at(60, "javascript", "let r = 0;\n" + code).number("r"), 1e-12);
    }

    @Test
    void aLineBreakEndsAStatementWhereTheLanguageSaysSo() {
        Played played = Played.at(60, "javascript", """
                let a = 1, b = 1
                function nothing() { return
                  5 }
                a
                ++b
                let c = (nothing() ?? 2)
                  + 3
                """);
        assertEquals(List.of(1.0, 2.0, 5.0), List.of(played.number("a"), played.number("b"), played.number("c")));
    }

    @Test
    void awaitGoesOnWhenItsPromiseIsKept() {
        Played played = Played.at(60, "javascript", """
                let laps = 0, later = 0;
                const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
                (async () => { while (true) { await sleep(300); laps++; } })();
                Promise.all([sleep(100), sleep(500)]).then(() => (later = performance.now()));
                """).run(1);
        assertEquals(3, played.number("laps"));
        assertEquals(500, played.number("later"), 1e-9);
    }

    @Test
    void typesAreDropped() {
        // 2 * 5 * 2 * 3 a second.
        assertEquals(60, Played.at(30, "typescript", TYPED).run(1).number("x"), 1e-9);
    }

    @Test
    void namesWhatItCannotRun() {
        InputError error =
                assertThrows(InputError.class, () -> JavaScript.plain().parse("let a;\na = <b>1</b>;"));
        assertTrue(error.getMessage().contains("JSX"), error.getMessage());
        assertEquals(2, error.line());
    }

    @Test
    void damagedTextRunsOrIsRefusedWithAMessage() {
        var random = new Random(15);
        String[] pieces = Resources.text("check/script-kinds-javascript.txt").split("(?m)^=== .*", -1);
        pieces[0] = TYPED;
        int ran = 0;
        for (int trial = 0; trial < 1500; trial++) {
            var words = new ArrayList<>(List.of(pieces[trial % pieces.length].split("\\b", -1)));
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                words.set(
                        random.nextInt(words.size()),
                        random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
            }
            String source = String.join("", words);
            try {
                Played.at(30, trial % 2 == 0 ? "typescript" : "javascript", source)
                        .run(0.1, "right");
                ran++;
            } catch (InputError refused) {
                assertTrue(refused.line() > 0, source);
            }
        }
        assertTrue(ran > 100, "only " + ran + " ran");
    }
}
