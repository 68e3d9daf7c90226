package dtlab.core.script.language.python;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.script.syntax.Expression;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Python's own rules. Each script leaves its answer in {@code r}. */
class PythonTest {
    private static double answer(String source) {
        return Played.at(60, "python", source).number("r");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            7 / 2                                          => 3.5
            -7 // 2                                        => -4
            -7 % 3                                         => 2
            6 ^ 3                                          => 5
            -2 ** 2                                        => -4
            2 ** -1                                        => 0.5
            2 ** 3 ** 2                                    => 512
            int(-2.7)                                      => -2
            round(2.5) + round(3.5)                        => 6
            round(1.26, 1)                                 => 1.3
            True + True                                    => 2
            3 > 2 > 1                                      => 1
            1 < 5 < 3                                      => 0
            (3 > 2) > 1                                    => 0
            not 1 == 2                                     => 1
            4 not in [1, 2]                                => 1
            None is not None                               => 0
            [] or {} or '' or 9                            => 9
            1 if 0 else 2 if 0 else 3                      => 3
            1_000 + 0x10 + 1e2                             => 1116
            sum([1, 2, 3, 4, 5][1:-1])                     => 9
            [1, 2, 3, 4, 5][::-2][1]                       => 3
            len('abcdef'[2:] + 'x' * 3)                    => 7
            len([0] * 4 + [1])                             => 5
            sum(i * j for i in range(4) if i for j in (1, 10)) => 66
            {k: v * 2 for k, v in {'a': 4}.items()}['a']   => 8
            len({(1, 2), (1, 2), (2, 1)})                  => 2
            {(1, 2): 7}[1, 2]                              => 7
            len({1, 2, 3} - {2})                           => 2
            sorted([3, 1, 2], key=lambda n: -n)[0]         => 3
            min([(4, 1), (2, 9)])[1]                       => 9
            sum(i * n for i, n in enumerate([5, 6], 1))    => 17
            sum(a * b for a, b in zip([1, 2], [3, 4, 5]))  => 11
            len(f'{1 + 1:02d}' 'ab')                       => 3
            (lambda a, b=2, *c: a + b + len(c))(1, 3, 0, 0) => 6
            (n := 4) * n                                   => 16
            isinstance(1.5, (int, str))                    => 0
            math.floor(-0.5) + math.hypot(3, 4)            => 4
            """)
    void expression(String code, double expected) {
        assertEquals(expected, answer("import math\nr = " + code), 1e-12);
    }

    @Test
    void aFunctionOwnsWhatItAssignsUnlessItSaysOtherwise() {
        assertEquals(1 + 20 + 300, answer("""
                a, b = 1, 2
                def change():
                    global b
                    a = 10
                    b = 20
                    c = 100
                    def triple():
                        nonlocal c
                        c *= 3
                    triple()
                    return c
                r = change() + a + b
                """));
    }

    @Test
    void argumentsComeByNameAndFromCollections() {
        assertEquals(4321 + 5, answer("""
                pace = 5
                def digits(a, b, *, c=0, **more):
                    return a + 10 * b + 100 * c + 1000 * more['d']
                def usual(pace=pace): return pace
                r = digits(*[1, 2], **{'c': 3}, d=4) + usual()
                """));
    }

    @Test
    void aListIsSharedAndGrowsInPlace() {
        assertEquals(2 + 4 + 9, answer("""
                a = b = [1, 2, 3]
                a += [4]
                del a[0]
                a[1:2] = [9]
                r = sum(b)
                """));
    }

    @Test
    void classesInheritAndHavePropertiesAndOperators() {
        assertEquals(2 * (3 + 1) + 2 * (5 + 1) + 100 + 2, answer("""
                class Base:
                    made = 0
                    low, high = 1, 100
                    def __init__(self, n):
                        self.n = n + self.low
                        Base.made += 1
                    @staticmethod
                    def limit(): return Base.high
                class Twice(Base):
                    '''Doubles.'''
                    def __init__(self, n: int) -> None:
                        super().__init__(n)
                    @property
                    def size(self): return 2 * self.n
                    def __add__(self, other): return self.size + other.size
                one = Twice(3)
                r = (one + Twice(5)) + one.limit() + Base.made
                """));
    }

    @Test
    void dataclassesAndEnumsNeedNoCodeOfTheirOwn() {
        assertEquals(4 + 7 + 1 + 0 + 2, answer("""
                from dataclasses import dataclass, field
                from enum import Enum, auto
                class Mood(Enum):
                    CALM = auto()
                    CROSS = auto()
                @dataclass
                class Spark:
                    x: float
                    y: float = 7
                    trail: list = field(default_factory=list)
                a, b = Spark(4), Spark(0)
                a.trail.append(0)
                r = a.x + a.y + len(a.trail) + len(b.trail) + Mood.CROSS.value
                """));
    }

    @Test
    void theElseOfALoopRunsUnlessItWasBroken() {
        assertEquals(10, answer("""
                r = 0
                for i in range(3):
                    for j in range(3):
                        if j == 1: break
                    else:
                        r += 1
                else:
                    r += 10
                """));
    }

    @Test
    void aGeneratorGoesOnWhereItStopped() {
        assertEquals(1 + 10 * (2 + 3), answer("""
                def count():
                    yield 1
                    yield from [2, 3]
                steps = count()
                r = next(steps) + 10 * sum(steps)
                """));
    }

    @Test
    void matchTakesTheFirstCaseThatFits() {
        assertEquals(1 + 20 + 300, answer("""
                def rate(v):
                    match v:
                        case 'a' | 'b': return 1
                        case (0, n) if n > 5: return n
                        case _: return 300
                match = 0
                r = rate('b') + rate((0, 20)) + rate((0, 2)) + match
                """));
    }

    @Test
    void anExceptionReachesTheHandlerOfItsClass() {
        assertEquals(110, answer("""
                class Low(Exception): pass
                class High(Exception): pass
                r = 0
                try:
                    raise High()
                except Low:
                    r += 1
                except High as error:
                    r += 10
                finally:
                    r += 100
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            x = 1|if x|  y = 2                  => 3 => expected :
            x = 1|if x:|y = 2                   => 3 => is not expected
            x = 1|y = 'open                     => 2 => never closed
            x = 1|print 'two'                   => 2 => is not expected
            x = 1|f() = 2                       => 2 => cannot be assigned
            match x:|  case Spark(x=0): pass    => 2 => dtlab cannot run case Spark(…)
            """)
    void aMistakeIsNamedWithItsLine(String lines, int line, String words) {
        InputError error = assertThrows(InputError.class, () -> answer(lines.replace('|', '\n')));
        assertEquals(line, error.line());
        assertTrue(error.getMessage().contains(words), error.getMessage());
    }

    @Test
    void spansAreWholePiecesOfCode() {
        String source = "self.x += (a + b) * speed[1:] if 0 < a < 2 else -1  # note\n";
        var pieces = new ArrayList<String>();
        new Python().parse(source).walk(node -> {
            if (node instanceof Expression.Binary || node instanceof Expression.Assign) {
                pieces.add(node.span().in(source));
            }
        });
        assertEquals(
                List.of(source.split("  ", -1)[0], "0 < a < 2", "0 < a", "a < 2", "(a + b) * speed[1:]", "a + b"),
                pieces);
    }
}
