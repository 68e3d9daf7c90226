package dtlab.core.script.language.gdscript;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GdScriptTest {
    /** The variable {@code r} once the script is ready. */
    private static double result(String source) {
        return Played.at(60, "gdscript", "var r = 0\n" + source).number("r");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            7 / 2; 3
            -7 / 2; -3
            7 / 2.0; 3.5
            -7 % 3; -1
            posmod(-7, 3); 2
            6 ^ 3; 5
            2 ** 3 ** 2; 64
            -2 ** 2; -4
            1 if not 2 == 3 else 5; 1
            1 if !Vector2.ZERO else 5; 1
            1 if 4 not in [1, 2] else 5; 1
            1 if 2.0 is int else 5; 5
            int(-2.7); -2
            round(-2.5); -3
            (2.9 as int) + 1; 3
            lerp(0, 10, 1.5); 15
            move_toward(5, 0, 2); 3
            snapped(7.3, 2); 8
            wrapi(7, 0, 5); 2
            rad_to_deg(lerp_angle(deg_to_rad(350), deg_to_rad(10), 0.25)); 355
            {a = 1, "b": 2}.a + {a = 1, "b": 2}["b"]; 3
            Vector2(3, 4).length(); 5
            Vector2(1, 2).direction_to(Vector2(1, 9)).y; 1
            Vector2(3, -4).abs().y; 4
            Vector2(2, -3).bounce(Vector2.DOWN).y; 3
            Vector2.UP.y + 2 * Vector3.UP.y; 1
            Vector3.FORWARD.rotated(Vector3.UP, PI / 2).x; -1
            (Basis(Vector3.RIGHT, PI / 2) * Vector3.UP).z; 1
            Basis().slerp(Basis(Vector3.UP, 1.0), 0.25).get_euler().y; 0.25
            (Transform2D(PI / 2, Vector2(10, 0)) * Vector2(0, 3)).x; 7
            Color.BLACK.lerp(Color(1, 1, 1, 0), 0.25).a; 0.75
            Rect2(1, 2, 10, 20).end.y; 22
            """)
    void worksOut(String expression, double expected) {
        assertEquals(expected, result("func _ready():\n\tr = " + expression), 1e-9);
    }

    @Test
    void aTypedOrInferredIntegerDropsFractions() {
        assertEquals(1 + 10 + 100.5, result("""
                var a: int = 1.9
                var b := 10
                var c := 100.0
                func _ready():
                    b += 0.5
                    c += 0.5
                    r = a + b + c
                """));
    }

    @Test
    void vectorsAndColoursAreCopiedAndArraysShared() {
        assertEquals(1 + 1 + 2, result("""
                func spoil(v, list):
                    v.x = 50
                    list.append(0)
                func _ready():
                    var a = Vector2(1, 0)
                    var b = a
                    b.x = 70
                    var white = Color.WHITE
                    var faded = white
                    faded.a = 0
                    var list = [0]
                    spoil(a, list)
                    r = a.x + white.a + list.size()
                """));
    }

    @Test
    void matchesEnumsAndLoops() {
        assertEquals(1 + 10 + 10 + 7, result("""
                enum Mood { CALM, CROSS = 5, WILD }
                func _ready():
                    for mood in [0, 5, 6, 7]:
                        match mood:
                            Mood.CALM: r += 1
                            Mood.CROSS, Mood.WILD:
                                r += 10
                            var big when big > 7: r += 1000
                            var other:
                                r += other
                """));
    }

    @Test
    void aSetterOfVersion4AlwaysRuns() {
        assertEquals(10, result("""
                @export_range(0, 10) var health: float = 1:
                    set(value):
                        health = min(value, 10)
                    get: return health
                func _ready():
                    health = 99
                    r = health
                """));
    }

    @Test
    void aSetterOfVersion3RunsOnlyThroughSelf() {
        assertEquals(99 + 10, result("""
                export(int, 0, 10) var health = 1 setget set_health
                func set_health(value): health = min(value, 10)
                func _ready():
                    health = 99
                    r = health
                    self.health = 99
                    r += self.health
                """));
    }

    @Test
    void innerClassesCallTheirBaseInEitherVersionsWay() {
        assertEquals(3 * 2 * 2 + 1, result("""
                class Base:
                    var size
                    func _init(first): size = first
                    func grow(): size *= 2
                class Twice extends Base:
                    func grow():
                        .grow()
                        super()
                        size += 1
                func _ready():
                    var made = Twice.new(3)
                    made.grow()
                    r = made.size
                """));
    }

    @Test
    void aLambdaMayRunOverLinesInsideBrackets() {
        assertEquals(2 * 3 + 4, result("""
                signal rang(times)
                func _ready():
                    var factor = 2
                    rang.connect((func(times, more):
                        var sum = factor * times
                        r = sum + more).bind(4))
                    rang.emit(3)
                """));
    }

    @Test
    void namesTheLineOfWhatItCannotRead() {
        InputError error =
                assertThrows(InputError.class, () -> new GdScript().parse("func f():\n\tvar a = 1\n\ta = = 2\n"));
        assertEquals(3, error.line());
    }

    /** Each text is a script with random pieces moved about. Any other exception, or a parser that never ends, fails. */
    @Test
    void aMangledScriptRunsOrGivesAnInputError() {
        List<String> pieces = List.of(
                ("extends Node2D \n @export var v := Vector2 ( 1 , 2 ) \n var s = 0 setget f \n enum E { A , B } \n"
                                + " func _process ( delta ) : \n\t . f ( ) \n\t match s : \n\t\t E . A : rotate ( 1 ) \n\t for i in 3 : \n\t\t"
                                + " $A/B . position += v . lerp ( transform . x , delta ) if i else [ ] \n\t await create_tween ( ) . finished \n"
                                + " func f ( x = { a = 1 } ) -> int : return move_and_slide ( x )")
                        .split(" ", -1));
        var random = new Random(15);
        int ran = 0;
        for (int trial = 0; trial < 1500; trial++) {
            var mangled = new ArrayList<>(pieces);
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                mangled.set(
                        random.nextInt(mangled.size()),
                        random.nextBoolean() ? "" : pieces.get(random.nextInt(pieces.size())));
            }
            try {
                Played.at(60, "gdscript", String.join(" ", mangled)).run(0.05);
                ran++;
            } catch (InputError refused) {
                assertTrue(refused.line() > 0, refused.getMessage());
            }
        }
        assertTrue(ran > 50, ran + " ran");
    }
}
