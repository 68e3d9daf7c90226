package dtlab.core.script.language.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.script.play.Played;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuaTest {
    private static Played run(String source) {
        return Played.at(60, "lua", source.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            512 @ r = 2 ^ 3 ^ 2
            -4 @ r = -2 ^ 2
            0.25 @ r = 2 ^ -2
            2 @ r = -7 % 3
            3.5 @ r = 7 / 2
            3 @ r = 7 // 2
            255.5 @ r = 0xFF + .5
            6 @ r = "5" + 1
            1 @ r = 0 and "" and 1 or 2
            2 @ r = (1 == true or not 1 == 2) and 1 or 2
            7 @ r = #("ab" .. 12 .. [==[x]]]==]) --[[ r = 0 ]] -- r = 1
            21 @ local a, b = 1, 2; a, b = b, a; r = a * 10 + b
            4 @ local function f() return 1, 2, 3 end r = #{f(), f()}
            1 @ local function f() return 1, 2, 3 end r = #{(f())}
            5 @ local function f() return 5 end local a, b = f() r = b or a
            23 @ local function f() return 2, 3 end local function g() return f() end local a, b = g() r = a * 10 + b
            33 @ local function f(...) local t = {...} return select("#", ...) * 10 + t[3] end r = f(1, 2, 3)
            9 @ local function f(a, ...) local b = ... return a + b + select(-1, ...) end r = f(unpack({2, 3, 4}))
            22 @ r = 0 for i = 10, 1, -3 do r = r + i end
            9 @ r = 0 for i = 1, 5 do if i % 2 == 0 then goto continue end r = r + i ::continue:: end
            1 @ r = 1 if r > 0 then goto out end r = 2 ::out::
            33 @ r = 0 for i = 1, 3 do for j = 1, 3 do if j == 2 then goto outer end r = r + 11 end r = 0 ::outer:: end
            5 @ r = 1 do goto far end do goto near end ::near:: r = 100 ::far:: r = r + 4
            3 @ r = 0 repeat r = r + 1 local done = r >= 3 until done
            2 @ r = 0 for i, v in ipairs({1, 1, nil, 1}) do r = r + v end
            6 @ r = 0 for k, v in pairs({1, a = 2, [10] = 3}) do r = r + v end
            6 @ r = 0 for k, v in next, {1, a = 2; b = 3} do r = r + v end
            3 @ local t = {} t[3] = 1 t[2] = 1 t[1] = 1 r = #t
            0 @ local t = {1, 2, x = 1} for k in pairs(t) do t[k] = nil end r = next(t) and 1 or #t
            2 @ local t = {1, 2, 3, 4} for i in ipairs(t) do table.remove(t, i) end r = #t
            413 @ local t = {1, 2} table.insert(t, 3) table.insert(t, 1, 4) table.remove(t, 3) r = tonumber(table.concat(t))
            321 @ local t = {2, 3, 1} table.sort(t, function(a, b) return a > b end) r = tonumber(table.concat(t))
            6 @ local function upTo(n) local i = 0 return function() i = i + 1 if i <= n then return i end end end r = 0 for i in upTo(3) do r = r + i end
            120 @ local function f(n) if n == 0 then return 1 else return n * f(n - 1) end end r = f(5)
            5 @ local a = {x = 1} local b = a b.x = 5 r = a.x
            7 @ local A = {n = 3} A.__index = A function A:get(k) return self.n + k end local B = setmetatable({}, A) B.__index = B r = setmetatable({}, B):get(4)
            3 @ local o = setmetatable({n = 1}, {__index = {n = 3}}) o.n = nil r = o.n
            8 @ local t = setmetatable({}, {__index = function(t, k) return k * 2 end}) r = t[4]
            6 @ local t = setmetatable({}, {__newindex = function(t, k, v) rawset(t, k, v * 2) end}) t.a = 3 r = t.a
            11 @ local V = {} local function v(x) return setmetatable({x = x}, V) end V.__add = function(a, b) return v(a.x + b.x) end V.__mul = function(k, a) return v(k * a.x) end r = (v(1) + 2 * v(5)).x
            7 @ r = setmetatable({n = 3}, {__call = function(self, k) return self.n + k end})(4)
            42 @ local c = coroutine.create(function(a) local b = coroutine.yield(a + 1) return b * 2 end) local _, x = coroutine.resume(c, 3) local _, y = coroutine.resume(c, 1) r = coroutine.status(c) == "dead" and x * 10 + y
            12 @ local function give(n) coroutine.yield(n) end local f = coroutine.wrap(function() give(1) give(2) end) r = f() * 10 + f()
            4 @ local ok, why = pcall(function() error("stop") r = 0 end) r = not ok and #why
            5 @ local pairs = pairs\\nlocal floor = math.floor\\nr = 0 for _, v in pairs{2.5, 3.5} do r = r + floor(v) end
            234 @ r = tonumber(("12345"):sub(2, -2))
            73 @ r = tonumber(string.format("%d%s", 7.9, "3"))
            """)
    void followsTheLanguage(double expected, String source) {
        assertEquals(expected, run(source).number("r"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            2 @ goto @ ::again::\\ngoto again
            2 @ end @ if x then\\ny = 1
            2 @ + @ x = 1\\nx += 1
            1 @ never closed @ x = [[ open\\n
            2 @ does not end @ x = 0\\nwhile true do x = x + 1 end
            2 @ memory @ s = "ab"\\nwhile true do s = s .. s end
            2 @ memory @ t = {}\\nwhile true do t[#t + 1] = {} end
            2 @ each other @ t = setmetatable({}, {\\n__index = function(t, k) return t[k] end}) x = t[1]
            """)
    void namesTheCauseAndItsLine(int line, String cause, String source) {
        InputError error = assertThrows(InputError.class, () -> run(source));
        assertEquals(line, error.line());
        assertTrue(error.reason().in(Lang.EN).contains(cause), error.reason().in(Lang.EN));
    }

    @Test
    void damagedCodeRunsOrGivesAnInputError() {
        List<String> words = List.of("""
                local t = { 1 , x = 2 , [ 3 ] = "a" } function t : f ( a , ... ) return a , ... end
                for i = 1 , 3 do if i > 2 then goto go elseif not t then break end table . insert ( t , i , # t ) :: go :: end
                for k , v in pairs ( t ) do x , y = t : f ( unpack ( t ) ) end repeat x = select ( 2 , x , y ) until true
                setmetatable ( t , { __index = t } ) table . sort ( t ) s = ( "%d" ) : format ( x ) : sub ( 1 , - 1 )
                function love . update ( dt ) coroutine . wrap ( t . f ) ( dt ^ 2 .. s ) end
                """.split("\\s+"));
        var random = new Random(7);
        int ran = 0;
        for (int i = 0; i < 2000; i++) {
            var damaged = new ArrayList<>(words);
            for (int change = random.nextInt(2); change >= 0; change--) {
                damaged.set(random.nextInt(words.size()), words.get(random.nextInt(words.size())));
            }
            try {
                run(String.join(" ", damaged)).run(0.05);
                ran++;
            } catch (InputError e) {
                assertEquals(1, e.line(), String.join(" ", damaged));
            }
        }
        assertTrue(ran > 50, ran + " ran");
    }
}
