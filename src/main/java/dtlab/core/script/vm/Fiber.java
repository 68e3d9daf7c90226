package dtlab.core.script.vm;

import dtlab.core.script.compile.ClassPlan;
import dtlab.core.script.compile.Instruction;
import dtlab.core.script.compile.ItemList;
import dtlab.core.script.compile.Opcode;
import dtlab.core.script.compile.Routine;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Cell;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Suspend;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stack of calls, and the loop that carries out their instructions. */
final class Fiber extends Coroutine {
    private final Interpreter run;
    private final boolean canPause;
    private Object[] stack = new Object[12];
    private int size;
    private @Nullable CallFrame top;
    private boolean isPaused;
    private boolean isRunning;

    Fiber(Interpreter run, CallFrame first, boolean canPause) {
        this.run = run;
        this.canPause = canPause;
        top = first;
    }

    @Override
    public boolean isDone() {
        return top == null;
    }

    /** An exception that the script does not catch ends the fiber, as an engine ends a callback. */
    @Override
    public Object resume(Object sent) {
        try {
            return proceed(sent);
        } catch (Thrown uncaught) {
            return Nil.NIL;
        }
    }

    /** As {@link #resume}, but an exception goes on to the caller. */
    Object proceed(Object sent) {
        if (top == null || isRunning) {
            return Nil.NIL;
        }
        int site = run.site();
        int depth = run.descend(Interpreter.NATIVE_CALL);
        if (isPaused) {
            push(first(sent, top.scope.routine.code().get(top.next - 1)));
            run.enter(top.site);
        } else {
            top.site = site;
        }
        isPaused = false;
        isRunning = true;
        try {
            while (true) {
                try {
                    return execute(Objects.requireNonNull(top));
                } catch (Thrown thrown) {
                    unwind(thrown);
                }
            }
        } finally {
            isRunning = false;
            run.ascendTo(depth);
            run.enter(site);
        }
    }

    private void unwind(Thrown thrown) {
        for (; top != null; top = top.caller) {
            for (Routine.Guard guard : top.scope.routine.guards()) {
                if (top.next > guard.from() && top.next <= guard.to()) {
                    size = top.stackBase;
                    top.next = guard.handler();
                    push(thrown.value);
                    return;
                }
            }
            run.descend(-1);
        }
        throw thrown;
    }

    private void push(Object value) {
        if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
        }
        stack[size++] = value;
    }

    private Object pop() {
        return stack[--size];
    }

    private List<Object> pop(int count) {
        size -= count;
        Object[] values = new Object[count];
        System.arraycopy(stack, size, values, 0, count);
        return Arrays.asList(values);
    }

    private Object pause(Object value) {
        isPaused = true;
        for (CallFrame frame = top; frame != null; frame = frame.caller) {
            run.roots().watch(frame.scope);
        }
        return value;
    }

    /** Runs until the fiber pauses or ends. */
    private Object execute(CallFrame first) {
        CallFrame frame = first;
        List<Instruction> code = frame.scope.routine.code();
        int operations = 0;
        while (true) {
            Instruction now = code.get(frame.next++);
            operations++;
            switch (now.opcode) {
                case STATEMENT -> {
                    frame.site = now.number;
                    run.begin(now.number);
                }
                case CONSTANT -> push(now.operand);
                case POP -> size--;
                case LOAD -> push(frame.scope.out(now.target).slots[now.number]);
                case STORE -> frame.scope.out(now.target).slots[now.number] = Members.stored(stack[size - 1]);
                case SELF -> push(frame.scope.self);
                case LOAD_NAME -> push(run.names.load(frame.scope, now.name));
                case DEFINED ->
                    stack[size - 1] =
                            stack[size - 1] == Nil.NIL ? run.guesses().standIn(now.name, "") : stack[size - 1];
                case GET -> push(run.members.get(pop(), now.name));
                case BINARY -> {
                    Object right = pop();
                    Object left = pop();
                    Object result = run.arithmetic.apply((Operator) now.operand, left, right);
                    boolean mayChange = now.number == 1 && left instanceof ScriptObject;
                    push(mayChange ? run.semantics().augmented(left, result) : result);
                }
                case JUMP -> frame.next = now.target;
                case JUMP_UNLESS -> frame.next = run.isTruthy(pop()) ? frame.next : now.target;
                case LOOP -> {
                    frame.next = now.target;
                    run.loop(operations);
                    operations = 0;
                }
                case CALL, CALL_NAME, CALL_MEMBER, CALL_SUPER -> {
                    run.spend(operations + 4);
                    operations = 0;
                    Object result = call(now, frame.scope);
                    if (result instanceof CallFrame callee) {
                        run.descend(1);
                        callee.caller = frame;
                        callee.site = frame.site;
                        callee.stackBase = size;
                        frame = callee;
                        top = frame;
                        code = frame.scope.routine.code();
                    } else if (result instanceof Suspend suspend && canPause) {
                        return pause(suspend.value());
                    } else {
                        push(result instanceof Suspend suspend ? suspend.value() : first(result, now));
                    }
                }
                case YIELD -> {
                    run.spend(operations);
                    operations = 0;
                    if (canPause) {
                        return pause(pop());
                    }
                }
                case RETURN -> {
                    Object result = frame.finish(pop());
                    size = frame.stackBase;
                    top = frame.caller;
                    if (top == null) {
                        run.spend(operations);
                        return result;
                    }
                    run.descend(-1);
                    frame = top;
                    code = frame.scope.routine.code();
                    run.enter(frame.site);
                    push(first(result, code.get(frame.next - 1)));
                }
                default -> other(now, frame);
            }
        }
    }

    /** One value of several, unless the call keeps them all. */
    private static Object first(Object result, Instruction call) {
        return result instanceof Results many && call.number == 0
                ? (many.values().isEmpty() ? Nil.NIL : many.values().get(0))
                : result;
    }

    /** The result, or the frame that will work it out. */
    private Object call(Instruction now, Scope scope) {
        var shape = (ItemList) now.operand;
        Arguments arguments = run.literals.arguments(shape, pop(shape.nodes().size()));
        return switch (now.opcode) {
            case CALL_MEMBER -> run.calls.member(pop(), now.name, arguments, shape.kind());
            case CALL_NAME -> run.calls.named(scope, now.name, arguments, shape.kind());
            case CALL_SUPER -> run.calls.inherited(scope, now.name, arguments);
            default -> run.calls.value(pop(), Nil.NIL, arguments, shape.kind());
        };
    }

    private void other(Instruction now, CallFrame frame) {
        switch (now.opcode) {
            case SET -> {
                Object value = pop();
                run.members.set(pop(), now.name, value, now.number == 1);
                push(value);
            }
            case SET_ELEMENT -> {
                Object value = pop();
                Object key = pop();
                run.members.setElement(pop(), key, value);
                push(value);
            }
            case GET_ELEMENT -> {
                Object key = pop();
                push(run.members.element(pop(), key));
            }
            case STORE_NAME -> run.names.store(frame.scope, now.name, stack[size - 1]);
            case STORE_GLOBAL -> run.members.set(frame.scope.module, now.name, stack[size - 1], true);
            case DUPLICATE -> push(stack[size - 1]);
            case DUPLICATE_TWO -> {
                push(stack[size - 2]);
                push(stack[size - 2]);
            }
            case UNARY -> push(run.arithmetic.unary(now.name, pop()));
            case CONVERT -> push(run.semantics().convert(run, now.name, pop()));
            case AND, OR, COALESCE -> {
                Object left = stack[size - 1];
                if (now.opcode == Opcode.COALESCE ? left != Nil.NIL : run.isTruthy(left) == (now.opcode == Opcode.OR)) {
                    frame.next = now.target;
                } else {
                    size--;
                }
            }
            case JUMP_IF_NIL -> frame.next = stack[size - 1] == Nil.NIL ? now.target : frame.next;
            case NEXT -> {
                var items = (Iterator<?>) frame.scope.slots[now.number];
                if (items.hasNext()) {
                    push(items.next());
                } else {
                    frame.next = now.target;
                }
            }
            case THROW -> throw new Thrown(pop());
            default -> push(made(now, frame.scope));
        }
    }

    /** The instructions that make a new value. */
    private Object made(Instruction now, Scope scope) {
        return switch (now.opcode) {
            case ZERO -> run.semantics().zero(run, now.name);
            case INSPECTED -> run.literals.inspected((String) now.operand, now.name);
            case CELL -> new Cell(pop());
            case UNCELL -> {
                Object value = ((Cell) pop()).get();
                yield value == Nil.NIL ? run.guesses().standIn(now.name, "") : value;
            }
            case LIST ->
                run.literals.list(
                        (ItemList) now.operand,
                        pop(((ItemList) now.operand).nodes().size()),
                        now.number == 1);
            case MAP ->
                run.literals.map(
                        (ItemList) now.operand,
                        pop(2 * ((ItemList) now.operand).nodes().size()));
            case TEXT -> run.arithmetic.join(pop(now.number));
            case CLOSURE -> run.literals.closure((Routine) now.operand, scope, scope.home);
            case CLASS -> run.literals.type((ClassPlan) now.operand, pop(), scope);
            case IMPORT -> run.names.imported(scope, (Stmt.Import) now.operand);
            case ITERATE -> now.number == 0 ? run.members.iterate(pop()) : run.members.firstItems(pop(), now.number);
            case UNPACK -> run.literals.unpacked(pop(), now.number);
            case ITEM -> ((ScriptList) pop()).items().get(now.number);
            case REST -> {
                List<Object> items = ((ScriptList) pop()).items();
                yield new ScriptList(items.subList(now.number, items.size()).stream()
                        .filter(item -> item != Nil.NIL)
                        .toList());
            }
            default -> throw new IllegalStateException(now.opcode.name());
        };
    }
}
