package dtlab.core.script.engine.love;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.script.play.Played;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoveTest {
    private static final double CLOSE = 1e-9;

    private static Played at(int fps, String source) {
        return Played.at(fps, "lua", source);
    }

    @Test
    void loadsOnceAndThenUpdatesAndDrawsInEachFrame() {
        Played game = at(30, """
                function love.load() love.window.setMode(640, 480) x, y = love.graphics.getDimensions() frames = 0 end
                function love.update(dt) x = x + 100 * dt end
                function love.draw() y = y - 50 * love.timer.getDelta() frames = frames + 1 now = love.timer.getTime() end
                """).run(2);
        assertEquals(840, game.number("x"), CLOSE);
        assertEquals(380, game.number("y"), CLOSE);
        assertEquals(60, game.number("frames"));
        assertEquals(2, game.number("now"), CLOSE);
    }

    @Test
    void aKeyIsHeldInEachFrameAndPressedOnce() {
        Played game = at(60, """
                held, pressed, released, clicks = 0, 0, 0, 0
                function love.update() if love.keyboard.isDown("a", "return") then held = held + 1 end end
                function love.keypressed(key) if key == "return" then pressed = pressed + 1 end end
                function love.keyreleased() released = released + 1 end
                function love.mousepressed(x, y, button) clicks = clicks + button end
                """).run(0.5, "enter").run(0.5, "mouse");
        assertEquals(
                List.of(30.0, 1.0, 1.0, 1.0),
                Stream.of("held", "pressed", "released", "clicks")
                        .map(game::number)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cart = Class{} function Cart:init()",
                "Cart = Class{__includes = Vehicle} function Cart:init()",
                "local Cart = Object:extend() function Cart:new() Cart.super.new(self)",
                "local class = require 'lib.middleclass' local Cart = class('Cart', Vehicle) function Cart:initialize()",
                "local Cart = Vehicle:new() function Cart:new()",
                "Cart = {} function Cart:load()"
            })
    void aClassIsMadeAndUpdatedWithoutItsLibrary(String header) {
        String source =
                header + " self.x = 10 self.v = 20 end function Cart:update(dt) self.x = self.x + self.v * dt end";
        assertEquals(50, at(60, source).run(2).number("x"), CLOSE);
    }

    @Test
    void classesOfOneLibraryAndTheirInstancesAreApart() {
        Played game = at(60, """
                Slow = Object:extend()
                function Slow:new(x) self.x = x end
                function Slow:update(dt) self.x = self.x + dt end
                Fast = Slow:extend()
                function Fast:update(dt) Fast.super.update(self, 3 * dt) end
                a, b = Slow(10), Fast(20)
                function love.update(dt) a:update(dt) b:update(dt) end
                """).run(1);
        assertEquals(11, game.number("a.x"), CLOSE);
        assertEquals(23, game.number("b.x"), CLOSE);
    }

    @Test
    void aFunctionThatMakesAnObjectIsCalledWithItsDefaults() {
        Played game = at(60, """
                return function(speed)
                  return {x = 0, speed = speed or 7, move = function(self, dt) self.x = self.x + self.speed * dt end}
                end
                """).run(2);
        assertEquals(14, game.number("x"), CLOSE);
    }

    @Test
    void aMethodThatTakesDtIsDrivenWhenTheBaseClassIsUnknown() {
        Played game = at(60, """
        Cart = setmetatable({}, Vehicle)
        Cart.__index = Cart
        function Cart:new() local cart = setmetatable(Vehicle:new(), self) cart.x = 1 return cart end
        function Cart:roll(dt)
          while self.stops[2] do table.remove(self.stops, 1) end
          self.x = self.x + 3 * dt
        end
        """).run(2);
        assertEquals(7, game.number("x"), CLOSE);
    }

    @Test
    void anObjectThatAsksToBeRemovedIsUpdatedNoMore() {
        Played game = at(
                        60,
                        "Dart = {x = 0} function Dart:update() self.x = self.x + 1 self.toRemove = self.x >= 30 end")
                .run(2);
        assertEquals(30, game.number("x"));
    }

    @Test
    void aStateThatIsHandedToALibraryIsEnteredAndUpdated() {
        Played game = at(60, """
        local level = {}
        function level:enter() self.x = 1 end
        function level:update(dt) self.x = self.x + 2 * dt end
        function love.load() Gamestate.switch(level) end
        function love.update(dt) Gamestate.update(dt) end
        """).run(2);
        assertEquals(5, game.number("x"), CLOSE);
    }

    @Test
    void aFileOfHelpersDrivesNothing() {
        assertFalse(at(60, "function double(x) return 2 * x end")
                .playthrough()
                .run()
                .engine()
                .drivesAnything());
    }

    @Test
    void missingLibrariesStillMoveThings() {
        Played game = at(60, """
                local Vector = require "hump.vector"
                at, speed, x, ticks = Vector(0, 0), Vector(3, 4), 0, 0
                Timer.every(0.25, function() ticks = ticks + 1 end)
                function love.update(dt)
                  at = at + speed:normalized() * 10 * dt
                  x = world:move(player, x + 5 * dt, 0)
                  eased = lerp(10, 20, 0.25)
                  gap = distanceBetween(1, 1, 4, 5)
                end
                """).run(1);
        assertEquals(8, game.number("at.y"), CLOSE);
        assertEquals(5, game.number("x"), CLOSE);
        assertEquals(4, game.number("ticks"));
        assertEquals(12.5, game.number("eased"));
        assertEquals(5, game.number("gap"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 120})
    void aForceLastsForOneUpdateAndAnImpulseActsAtOnce(int fps) {
        Played game = at(fps, """
                love.physics.setMeter(10)
                world = love.physics.newWorld(0, 0)
                crate = love.physics.newBody(world, 0, 0, "dynamic")
                love.physics.newFixture(crate, love.physics.newRectangleShape(20, 10))
                function love.update(dt) crate:applyForce(100, 0) crate:applyLinearImpulse(0, 2) world:update(dt) end
                """).run(1);
        // The crate is 2 m by 1 m, so it weighs 2 kg.
        assertEquals(50, game.number("crate.velocityX"), CLOSE);
        assertEquals(fps, game.number("crate.velocityY"), CLOSE);
    }

    @Test
    void aWorldMovesByTheTimeThatItIsGiven() {
        Played game = at(30, """
                world = wf.newWorld(0, 0)
                ball = world:newCircleCollider(0, 0, 5)
                ball:setLinearVelocity(60, 0)
                function love.update() world:update(1 / 60) end
                """).run(1);
        assertEquals(30, game.number("ball.x"), CLOSE);
    }

    @Test
    void anUnknownBodyMovesInAWorldElsewhere() {
        Played game = at(30, "Cart = {} function Cart:update() self.body:setLinearVelocity(60, 0) end")
                .run(1);
        assertEquals(400 + 60, game.number("body.x"), CLOSE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"while true do FRAME end", "return function() FRAME end"})
    void aScriptMayBringItsOwnLoop(String loop) {
        String frame = """
                love.event.pump()
                for name in love.event.poll() do love.handlers[name]() end
                saved = saved + love.timer.step()
                while saved >= 0.125 do saved = saved - 0.125 love.update() end
                love.graphics.present()
                """;
        Played game = at(
                        32,
                        "x = 0 function love.update() x = x + 1 end function love.run() local saved = 0 "
                                + loop.replace("FRAME", frame) + " end")
                .run(2);
        assertEquals(16, game.number("x"));
    }

    @Test
    void sleepingForTheRestOfAFrameIsACap() {
        Played game = at(240, "function love.update(dt) if dt < 1 / 30 then love.timer.sleep(1 / 30 - dt) end end")
                .run(1);
        assertEquals(30, game.playthrough().run().clock().frameCap());
    }
}
