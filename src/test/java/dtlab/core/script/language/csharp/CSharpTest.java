package dtlab.core.script.language.csharp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CSharpTest {
    private static Played run(String source) {
        return Played.at(50, "csharp", source.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            3 § r = 7 / 2;
            3.5 § r = 7 / 2f;
            3.5 § float a = 7; r = a / 2;
            3.5 § r = (float) 7 / 2;
            -1 § r = -7 % 3;
            -2 § r = (int) -2.9f;
            6 § r = 5 ^ 3;
            5 § int a = 40; a >>= 1; r = a >> 2;
            1 § int a = 1, b = 2; r = a < b && b > (a) ? 1 : 0;
            1 § int a = 3; r = (a) - 2;
            6 § r = (float) (Math.Round(2.5) + Math.Round(3.5));
            43 § int a = 3; int b = a++; r = a * 10 + b;
            4 § for (int i = 0, j = 9; i < j; i++, j--) { if (i == 1) continue; r++; }
            1 § do r++; while (false);
            1 § var a = new Vector3(1, 0); var b = a; b.x = 5; r = a.x;
            1 § var all = new List<Vector2> { new Vector2(1, 1) }; var v = all[0]; v.x = 4; r = all[0].x;
            0 § Vector2 flat = new Vector3(1, 2, 3); Vector3 back = flat; r = back.z;
            3 § Vector3 v = new(1, 2, 3); r = v.z;
            3 § int n = 0; Action add = () => n++; add(); add += delegate { n += 1; }; add.Invoke(); r = n;
            8 § int k = 2; r = Twice(4); int Twice(int x) => x * k;
            21 § int a = 1, b = 2; (a, b) = (b, a); r = a * 10 + b;
            7 § var (a, b) = (3, 4); r = a + b;
            0.5 § var g = new float[2, 3]; g[1, 2] += 1; r = g[1, 2] / 2;
            1.5 § float[] a = { 1, 3 }; r = a[^1] / 2;
            9 § var d = new Dictionary<string, List<int>> { { "a", new List<int> { 9 } } }; if (d.TryGetValue("a", out var v)) r = v[0];
            6 § var d = new Dictionary<int, int> { [2] = 3 }; foreach (var p in d) r = p.Key * p.Value;
            6 § r = new[] { 1, 2, 3, 4 }.Where(x => x % 2 == 0).Sum();
            2 § int a = 7; r = a switch { < 5 => 1, >= 5 and < 9 => 2, _ => 3 };
            2 § int a = 7; switch (a) { case 1: r = 1; break; case int n when n > 5: r = 2; break; default: r = 3; break; }
            5 § string s = null; r = s is null ? s?.Length ?? 5 : 0;
            5 § r = $"a{1 + 1:F2}{'b'}".Length + @"x\"\"".Length;
            11 § try { throw new Exception("x"); } catch (Exception e) { r = 1; } finally { r += 10; }
            2 § \\n#if UNITY_ANDROID\\nr = 1; {\\n#elif !UNITY_IOS\\nr += 2;\\n#else\\nr += 4;\\n#endif\\n
            1500 § r = (float) (TimeSpan.FromSeconds(1) + TimeSpan.FromMilliseconds(500)).TotalMilliseconds;
            """)
    void statements(double expected, String code) {
        assertEquals(
                expected,
                run("class A : MonoBehaviour { float r; void Start() { " + code + " } }")
                        .number("r"),
                1e-9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            6 § enum E { A, B = 5, C } E e = E.C; void Start() => r = (int) e;
            1 § enum E { A, B } public E e; void Start() { switch (e) { case E.A: r = 1; break; } }
            1 § struct P { public int x; } P p; void Start() { p.x = 1; P q = p; q.x = 2; r = p.x; }
            2 § class P { public int x = 0; } void Start() { var p = new P { x = 1 }; P q = p; q.x = 2; r = p.x; }
            9 § float s; float S { get => s + 1; set { s = value * 2; } } void Start() { S = 4; r = S; }
            3 § void Add(ref float x, float by = 3) { x += by; } void Start() { Add(ref r); }
            4 § float Less(float a, float b) => a - b; void Start() { r = Less(b: 1, a: 5); }
            5 § float F(Vector2 v) => v.y; float F(float y) => F(new Vector2(0, y)); void Start() { r = F(5); }
            8 § static float Twice = 2 * Four; const float Four = 4; void Start() { r = Twice; }
            12 § class D : B { public D() : base(2) {} public override int N() => base.N() + 10; } class B { int n; public B(int n) { this.n = n; } public virtual int N() => n; } void Start() { r = new D().N(); }
            3 § IEnumerable<int> Up() { yield return 1; yield return 2; yield break; } void Start() { foreach (int i in Up()) r += i; }
            2 § event Action<int> Hit; void On(int n) { r += n; } void Start() { Hit += On; Hit?.Invoke(2); Hit -= On; Hit?.Invoke(5); }
            2 § Vector2 Vector2 => new Vector2(1, 2); void Start() { r = Vector2.y; }
            0 § public float timer; void Start() { r = timer; timer += 1; }
            5 § [SerializeField, Range(0, 9)] float speed = default; void Start() { r = speed; }
            1 § interface I { void F(); } delegate void G(); int this[int i] => i; public static A operator +(A a, A b) { return a; } void Start() { r = 1; }
            """)
    void members(double expected, String code) {
        String source = "using System; namespace N.M { class A : MonoBehaviour, IFoo { float r; " + code + " } }";
        assertEquals(expected, run(source).number("r"), 1e-9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            transform.Translate(2 * Time.deltaTime, 0, 0);
            float pace = 2; float step = pace * Time.deltaTime; transform.Translate(step, 0, 0);
            void Update() { transform.Translate(2 * Time.deltaTime, 0, 0); }
            public float pace = 2; void Update() => transform.Translate(pace * Time.deltaTime, 0, 0);
            class A : Enemy { override void Update() { base.Update(); transform.Translate(2 * Time.deltaTime, 0, 0); } }
            """)
    void partsOfAFileRun(String source) {
        assertEquals(2, run(source).run(1).number("transform.position.x"), 1e-9);
    }

    @Test
    void whatCannotRunIsNamedWithItsLine() {
        InputError error = assertThrows(InputError.class, () -> run("void Update() {\n\ngoto end;\n}"));
        assertEquals(3, error.line());
        assertTrue(String.valueOf(error.getMessage()).contains("goto"));
    }

    @Test
    void spansAreWholePiecesOfCode() {
        String source = "void F() { if (a) b.c += (int) (d * 2) + G<T>(ref e)[0]; }";
        var pieces = new ArrayList<String>();
        new CSharpLanguage().parse(source).walk(node -> {
            if (node instanceof Stmt.Evaluate || node instanceof Expression.Cast || node instanceof Expression.Call) {
                pieces.add(node.span().in(source));
            }
        });
        assertEquals(
                List.of("b.c += (int) (d * 2) + G<T>(ref e)[0]", "(int) (d * 2)", "(d * 2)", "G<T>(ref e)"), pieces);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            (
            -
            a ? b :
            x =>
            new A { B =
            a is not
            (int)
            A<
            a ??
            """)
    void deepNestingIsRefused(String opening) {
        assertThrows(InputError.class, () -> run("void F() { r = " + (opening + " ").repeat(5000) + "; }"));
    }

    @Test
    void damagedCodeRunsOrIsRefused() {
        List<String> words = List.of(
                ("class A : MonoBehaviour { public Rigidbody2D b ; Transform [ ] t ; enum E { X , Y } float P { get ; set ; }"
                                + " IEnumerator C ( ) { yield return new WaitForSeconds ( 1f ) ; } void Update ( ) { var v = new Vector3 ( 1 , 2 ) ;"
                                + " if ( v is { x : > 0 } ) transform . Rotate ( v , 3 ) ; b . AddForce ( Quaternion . Euler ( 0 , 0 , P ) * v ) ;"
                                + " v = Vector3 . SmoothDamp ( v , v , ref v , 1 ) ; StartCoroutine ( C ( ) ) ; Action a = ( ) => P ++ ;"
                                + " switch ( P ) { case 1 : break ; } P = ( int ) Mathf . Lerp ( P , v [ 0 ] , $\"{P}\" . Length ) ; } }")
                        .split(" ", -1));
        var random = new Random(15);
        int ran = 0;
        for (int i = 0; i < 2000; i++) {
            var damaged = new ArrayList<>(words);
            for (int change = random.nextInt(2); change >= 0; change--) {
                damaged.set(
                        random.nextInt(words.size()),
                        random.nextInt(4) == 0 ? "" : words.get(random.nextInt(words.size())));
            }
            try {
                run(String.join(" ", damaged)).run(0.06).playthrough().variables();
                ran++;
            } catch (InputError e) {
                assertEquals(1, e.line(), String.join(" ", damaged));
            }
        }
        assertTrue(ran > 50, ran + " ran");
    }
}
