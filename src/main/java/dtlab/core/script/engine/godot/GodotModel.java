package dtlab.core.script.engine.godot;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.frame.GameClock;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.EngineModel;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a file as the script of one node in a scene that it knows nothing else of. A frame sends input events, runs the
 * physics ticks that are due, then {@code _process}, then timers and tweens, as {@code Main::iteration} and
 * {@code SceneTree} do in Godot's source.
 */
final class GodotModel extends EngineModel {
    /** Further nodes that a script adds to the tree are not run. */
    private static final int MOST_RUNNING = 32;

    private static final List<String> INPUT_CALLBACKS =
            List.of("_input", "_gui_input", "_unhandled_key_input", "_unhandled_input");

    final SceneTree tree = new SceneTree(this);
    private final GodotInput input = new GodotInput();
    private final GodotGuesses guesses = new GodotGuesses(this);
    private final UpdateDriver driver = new UpdateDriver(1);
    private final List<GodotNode> running = new ArrayList<>();
    private final List<RigidBody> bodies = new ArrayList<>();
    private @Nullable ScriptObject main;
    private String base = "";
    private @Nullable Boolean isSpatial;
    private List<String> eachTick = List.of();
    private List<String> eachFrame = List.of();
    private boolean hasCallbacks;

    @Override
    public void start(ScriptContext context) {
        if (context.main().resume(Nil.NIL) instanceof ScriptClass type
                && context.construct(type, driver.standIns(context, type.inherited(Expression.Function.CONSTRUCTOR)))
                        instanceof ScriptObject instance) {
            main = instance;
            context.watch("self", instance);
            enter(context, instance);
            if (!hasCallbacks) {
                adoptUpdates(context, type);
            }
        }
    }

    /** Puts a script's object into the tree. A node's callbacks are switched on just before {@code _ready}. */
    void enter(ScriptContext context, ScriptObject instance) {
        if (!(instance.host() instanceof GodotNode node) || running.contains(node) || running.size() >= MOST_RUNNING) {
            return;
        }
        running.add(node);
        boolean listens = INPUT_CALLBACKS.stream().anyMatch(name -> instance.inherited(name) != null);
        if (listens && instance.equals(main)) {
            InputEvent.announce(context);
        }
        hasCallbacks |= listens
                || instance.inherited("_process") != null
                || instance.inherited("_physics_process") != null
                || instance.inherited("_integrate_forces") != null;
        context.callMethod(instance, "_enter_tree");
        node.switchOn();
        context.callMethod(instance, "_ready");
    }

    /**
     * A file without callbacks, such as one state of a state machine, has its functions that take {@code delta} called
     * by another script. Those that speak of physics or move a body are taken to be called in the physics tick.
     */
    private void adoptUpdates(ScriptContext context, ScriptClass type) {
        var updates = new ArrayList<Expression.Function>();
        var called = new HashSet<String>();
        type.definition().walk(node -> {
            if (node instanceof Expression.Call call && call.callee() instanceof Expression.Name name) {
                called.add(name.name());
            }
        });
        for (Expression.Field member : type.definition().members()) {
            if (member.value() instanceof Expression.Function function
                    && member.kind() == Expression.FieldKind.METHOD
                    && !called.contains(member.name())
                    && function.parameters().stream().anyMatch(each -> NameHints.isFrameTime(each.name()))) {
                updates.add(function);
            }
        }
        boolean movesBody = type.definition()
                .has(node -> node instanceof Expression.Call call
                        && NameHints.has(call.callee().lastName(), "moveand isonfloor"));
        eachTick = updates.stream()
                .map(Expression.Function::name)
                .filter(name -> movesBody || NameHints.has(name, "physic fixed"))
                .toList();
        eachFrame = updates.stream()
                .map(Expression.Function::name)
                .filter(name -> !eachTick.contains(name))
                .toList();
        eachTick.forEach(name -> context.guesses().assume(name + "()", "_physics_process"));
        eachFrame.forEach(name -> context.guesses().assume(name + "()", "_process"));
        if (!updates.isEmpty()) {
            update(context, List.of("enter", "Enter", "_enter", "on_enter"));
        }
    }

    private void update(ScriptContext context, List<String> methods) {
        for (int i = 0; main != null && i < methods.size(); i++) {
            context.callMethod(main, methods.get(i), driver.standIns(context, main.inherited(methods.get(i))));
        }
    }

    @Override
    public void frame(ScriptContext context) {
        GameClock clock = context.clock();
        input.beginFrame(context.keys());
        for (InputEvent event : InputEvent.due(context.keys())) {
            for (String callback : INPUT_CALLBACKS) {
                send(context, callback, event);
            }
        }
        while (clock.nextStep()) {
            tree.beginTick(context);
            send(context, "_physics_process", clock.dt());
            update(context, eachTick);
            for (int i = 0; i < bodies.size(); i++) {
                bodies.get(i).step(context);
            }
            for (int i = 0; i < running.size(); i++) {
                running.get(i).integrateForces(context);
            }
            input.endTick();
        }
        tree.beginFrame(context);
        send(context, "_process", clock.dt());
        update(context, eachFrame);
        context.timers().run();
        for (int i = 0; i < running.size(); i++) {
            running.get(i).draw(context);
        }
    }

    private void send(ScriptContext context, String callback, Object argument) {
        for (int i = 0; i < running.size(); i++) {
            running.get(i).send(context, callback, argument);
        }
    }

    @Override
    public boolean drivesAnything() {
        return hasCallbacks || tree.isAwaited() || !eachTick.isEmpty() || !eachFrame.isEmpty();
    }

    /** Frees every node that runs a script. */
    void endScene() {
        running.forEach(GodotNode::free);
    }

    /** Has the physics tick move a body from now on. */
    void simulate(RigidBody body) {
        if (bodies.size() < MOST_RUNNING) {
            bodies.add(body);
        }
    }

    /** The object of the file's own class, once it is made. */
    @Nullable
    ScriptObject main() {
        return main;
    }

    /** Whether the game is in 3D, going by the script's base class and else by the names that it uses. */
    boolean isSpatial(ScriptContext context) {
        if (isSpatial == null) {
            isSpatial = !base.endsWith("2D")
                    && (GodotGuesses.isSpatial(base)
                            || context.tree()
                                    .has(node -> node instanceof Expression named
                                            && GodotGuesses.isSpatial(named.lastName())));
        }
        return isSpatial;
    }

    @Override
    public ScriptObject hostFor(ScriptContext context, String type, ScriptObject instance) {
        base = base.isEmpty() ? type : base;
        return new GodotNode(this, type, "", instance);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "Input" -> input;
            case "Engine", "OS", "Time", "ProjectSettings" -> tree.services;
            default -> GodotInput.constant(name);
        };
    }

    @Override
    public @Nullable Object guess(ScriptContext context, StandIn unknown, String type) {
        return guesses.value(context, unknown, type);
    }

    @Override
    public @Nullable Object callOnStandIn(StandIn receiver, String name, Arguments arguments) {
        return guesses.call(receiver, name, arguments);
    }
}
