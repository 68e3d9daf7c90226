package dtlab.core.script.engine.godot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.language.gdscript.GdScript;
import dtlab.core.script.play.Played;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GodotModelTest {
    private static final double CLOSE = 1e-6;

    private static Played at(int fps, String source) {
        return Played.at(fps, "gdscript", source);
    }

    @Test
    void processRunsOnceAFrameAndPhysicsSixtyTimesASecond() {
        Played game = at(144, """
                extends Node
                @onready var first = frames + 7
                var frames = 0
                var ticks = 0
                func _process(_delta): frames += 1
                func _physics_process(_delta):
                    ticks += 1
                    if ticks == 90: set_physics_process(false)
                """).run(1);
        assertEquals(7, game.number("first"));
        assertEquals(144, game.number("frames"));
        assertEquals(60, game.number("ticks"));
        assertEquals(90, game.run(1).number("ticks"));
    }

    @Test
    void aPastedFunctionMovesANode() {
        assertEquals(
                60,
                at(30, "    func _process(delta):\n        position.x += 2")
                        .run(1)
                        .number("position.x"));
    }

    @Test
    void aStatesUpdatesAreCalledAsTheirNamesSay() {
        Played game = at(30, """
                extends State
                var frames = 0
                var ticks = 0
                func update(delta): frames += 1
                func physics_update(delta): ticks += 1
                """).run(1);
        assertEquals(30, game.number("frames"));
        assertEquals(60, game.number("ticks"));
    }

    @Test
    void aScriptWithNoCallbackDrivesNothing() {
        assertFalse(at(60, "extends Button\nfunc _on_pressed(): hide()")
                .playthrough()
                .run()
                .engine()
                .drivesAnything());
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aPressIsSeenOnceByTheTickAndOnceByTheFrame(int fps) {
        Played game = at(fps, """
                var ticks = 0
                var frames = 0
                var events = 0
                func _physics_process(_delta):
                    if Input.is_action_just_pressed("hop"): ticks += 1
                func _process(_delta):
                    if Input.is_action_just_pressed("hop"): frames += 1
                func _unhandled_input(event):
                    if event.is_action_pressed("hop"): events += 1
                """).run(0.1).run(0.1, "hop").run(0.1);
        assertEquals(1, game.number("ticks"));
        assertEquals(1, game.number("frames"));
        assertEquals(1, game.number("events"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void mouseMotionAddsUpToTheSameAtAnyRate(int fps) {
        Played game = at(fps, """
                extends Node3D
                func _input(event):
                    if event is InputEventMouseMotion:
                        rotation_degrees.y += event.relative.x * 0.5
                """).run(1, KeyInput.MOUSE_MOVE);
        assertEquals(50, game.number("rotation_degrees.y"), CLOSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void slidingAppliesTheStepAndCollidingDoesNot(int fps) {
        Played game = at(fps, """
                extends KinematicBody2D
                func _process(_delta):
                    move_and_slide(Vector2(100, 0))
                    move_and_collide(Vector2(0, 1))
                """).run(1);
        assertEquals(100, game.number("position.x"), CLOSE);
        assertEquals(fps, game.number("position.y"), CLOSE);
    }

    @Test
    void aCharacterJumpsFromTheFloorAndLandsOnIt() {
        Played game = at(60, """
                extends CharacterBody3D
                func _physics_process(delta):
                    if not is_on_floor(): velocity.y -= 12 * delta
                    elif Input.is_action_just_pressed("ui_accept"): velocity.y = 6
                    move_and_slide()
                """).run(0.5, "accept");
        // 30 ticks at 6, 5.8, ... 0.2.
        assertEquals(30 * 3.1 / 60, game.number("position.y"), CLOSE);
        assertEquals(0, game.run(1).number("position.y"));
        assertEquals(0, game.number("velocity.y"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void forcesPileUpBetweenTicks(int fps) {
        Played game = at(fps, """
                extends RigidBody2D
                func _ready():
                    mass = 2
                    apply_central_impulse(Vector2(0, 10))
                func _process(_delta): apply_central_force(Vector2(120, 0))
                """).run(1);
        // Each push adds 120 / 2 / 60 = 1.
        assertEquals(fps, game.number("linear_velocity.x"), CLOSE);
        assertEquals(5, game.number("position.y"), CLOSE);
    }

    @Test
    void aNodeMovesAlongItsOwnAxesIn3d() {
        Played game = at(60, """
                extends Spatial
                func _ready():
                    rotate_y(PI / 2)
                    translate(Vector3(0, 0, -2))
                    global_transform.origin -= transform.basis.z * 3
                """);
        assertEquals(-5, game.number("position.x"), CLOSE);
    }

    @Test
    void aPathNamesOneNodeHoweverItIsWritten() {
        Played game = at(60, """
                @onready var bar = get_node("Hud").get_node("Bar")
                func _ready():
                    $Hud/Bar.modulate.a -= 0.25
                    $"Hud/Bar".set_modulate(bar.modulate * 0.5)
                """);
        assertEquals(0.375, game.number("bar.modulate.a"));
    }

    @Test
    void aRepeatingTimerKeepsItsRateAndWaitsInALoopDoNot() {
        Played game = at(30, """
                var rings = 0
                var waits = 0
                func _ready():
                    var timer = Timer.new()
                    timer.wait_time = 0.05
                    timer.connect("timeout", self, "ring")
                    add_child(timer)
                    timer.start()
                    while true:
                        await get_tree().create_timer(0.05).timeout
                        waits += 1
                func ring(): rings += 1
                """).run(1);
        assertEquals(20, game.number("rings"));
        // Each wait takes two frames.
        assertEquals(15, game.number("waits"));
    }

    @Test
    void aScenesTimerCallsTheFunctionNamedForIt() {
        Played game = at(60, """
                var fired = 0
                func _ready(): $FuseTimer.start(0.5)
                func _on_fuse_timer_timeout(): fired += 1
                """);
        assertEquals(0, game.run(0.4).number("fired"));
        assertEquals(1, game.run(0.2).number("fired"));
    }

    @Test
    void yieldWaitsForTheNextFrame() {
        Played game = at(50, """
                func _ready():
                    while true:
                        yield(get_tree(), "idle_frame")
                        rotation += 1
                """).run(1);
        assertEquals(50, game.number("rotation"));
    }

    @Test
    void aTweenPlaysItsStepsInTurn() {
        Played game = at(30, """
                extends Sprite2D
                func _ready():
                    var tween = create_tween()
                    tween.tween_property(self, "position", Vector2(90, 0), 1).set_trans(Tween.TRANS_LINEAR)
                    tween.tween_property(self, "modulate:a", 0, 2)
                """);
        assertEquals(45, game.run(0.5).number("position.x"), CLOSE);
        assertEquals(0.5, game.run(1.5).number("modulate.a"), CLOSE);
    }

    @Test
    void aSpawnedNodeCountsAmongTheChildren() {
        Played game = at(60, """
                const BAT = preload("res://bat.tscn")
                func _process(_delta):
                    if get_child_count() < 5: add_child(BAT.instantiate())
                """).run(1);
        // The scene is taken to have two already.
        assertEquals(3, game.number("spawned"));
    }

    @Test
    void aDirectionThatOnlyAnotherScriptSetsIsGuessed() {
        Played game = at(60, """
                var direction = Vector2.ZERO
                var drift = Vector2.ZERO
                func calm(): drift.x = 0
                func _process(delta): position += (direction + drift) * 50 * delta
                """).run(1);
        assertEquals(50, Math.hypot(game.number("position.x"), game.number("position.y")), CLOSE);
    }

    @Test
    void whatIsFreedLeavesItsGroupAndAChangeOfSceneEndsTheScript() {
        Played game = at(60, """
                var coins = 0
                var frames = 0
                func _process(_delta):
                    for coin in get_tree().get_nodes_in_group("coins"):
                        coins += 1
                        coin.queue_free()
                    frames += 1
                    if frames == 9: get_tree().reload_current_scene()
                """).run(1);
        assertEquals(2, game.number("coins"));
        assertEquals(9, game.number("frames"));
    }

    @Test
    void theFloorHoldsFromTheFirstMove() {
        Played game = at(30, """
                func _process(delta):
                    move_and_slide(Vector2(0, 300))
                    if is_on_floor(): pass
                """).run(1.0 / 30);
        assertEquals(0, game.number("position.y"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"var fuel := 9", "var fuel: int = 9"})
    void aFixKeepsFractionsByDeclaringAFloatAndAsksTheNodeForDelta(String declaration) {
        String source = declaration + "\nfunc burn():\n\tfuel -= 0.5";
        Stmt.Block tree = new GdScript().parse(source);
        var functions = new ArrayList<Expression.Function>();
        tree.walk(node -> {
            if (node instanceof Expression.Function function) {
                functions.add(function);
            }
        });
        Stmt line = ((Stmt.Block) functions.get(0).body()).statements().get(0);
        var place = new FixPlace(source, tree, functions.get(0), line);
        assertEquals(
                Optional.of("var fuel: float = 9\nfunc burn():\n\tfuel -= 0.5"),
                TextEdit.apply(source, new Godot().keepFractions(place)));
        assertEquals(List.of(FrameTimeCode.of("get_process_delta_time()")), new Godot().frameTime(place));
    }
}
