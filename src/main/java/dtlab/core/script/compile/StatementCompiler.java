package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Semantics;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles one function: its parameters and its statements. */
final class StatementCompiler extends ExpressionCompiler {
    /** The jumps out of a loop or a switch that still need their target. */
    private record Exits(boolean isLoop, List<Instruction> breaks, List<Instruction> continues) {}

    private final Expression.Function function;
    private final int number;
    private final List<Routine.Guard> guards = new ArrayList<>();
    private final List<Exits> exits = new ArrayList<>();
    private @Nullable Site enclosing;

    StatementCompiler(CompiledScript script, @Nullable CodeBuffer outer, Expression.Function function) {
        super(script, outer);
        this.function = function;
        number = script.addFunction(function);
    }

    Routine routine() {
        for (Expression.Parameter parameter : function.parameters()) {
            declare(parameter.name(), parameter.type(), false);
        }
        if (outer != null && script.semantics().has(Semantics.Trait.ASSIGNMENT_DECLARES)) {
            declareAssigned();
        }
        for (int slot = 0; slot < function.parameters().size(); slot++) {
            prepare(function.parameters().get(slot), slot);
        }
        statement(function.body());
        return finish();
    }

    private Routine finish() {
        constant(Nil.NIL);
        emit(Opcode.RETURN);
        return new Routine(
                number,
                " function " + number,
                function,
                List.copyOf(code),
                List.copyOf(slots),
                List.copyOf(guards),
                yields,
                awaits);
    }

    private void prepare(Expression.Parameter parameter, int slot) {
        if (parameter.fallback() != null || (!parameter.type().isEmpty() && !parameter.rest())) {
            emit(Opcode.LOAD, slot);
            Instruction given = emit(Opcode.COALESCE);
            optional(parameter.fallback());
            land(given);
            convert(parameter.type());
            emit(Opcode.STORE, slot);
            emit(Opcode.POP);
        }
    }

    private void declareAssigned() {
        var names = new LinkedHashSet<String>();
        var shared = new ArrayList<String>();
        function.body().walkOwn(node -> {
            if (node instanceof Expression.Assign assign) {
                namesIn(assign.target(), names);
            } else if (node instanceof Stmt.Outer declared) {
                shared.addAll(declared.names());
            }
        });
        shared.forEach(names::remove);
        names.forEach(name -> declare(name, "", true));
    }

    @Override
    Routine compile(Expression.Function inner) {
        return new StatementCompiler(script, this, inner).routine();
    }

    @Override
    Routine initializer(Expression.ClassOf definition, List<Expression.Field> fields) {
        Span span = definition.span().point();
        var inner = new StatementCompiler(
                script,
                this,
                new Expression.Function(
                        span, "", List.of(), new Stmt.Block(span, List.of(), false), Expression.Binding.RECEIVER, ""));
        for (Expression.Field field : fields) {
            inner.emit(Opcode.SELF);
            if (field.value() != null) {
                inner.expression(field.value());
            } else {
                inner.emit(
                        field.kind() == Expression.FieldKind.EXPORTED ? Opcode.INSPECTED : Opcode.ZERO,
                        field.type(),
                        field.name(),
                        0);
            }
            inner.emit(Opcode.SET, field.name(), Nil.NIL, 1);
            inner.emit(Opcode.POP);
        }
        return inner.finish();
    }

    @Override
    void statement(Stmt node) {
        if (node instanceof Stmt.Block block) {
            if (block.scoped()) {
                openBlock();
            }
            block.statements().forEach(this::statement);
            if (block.scoped()) {
                closeBlock();
            }
            return;
        }
        Site parent = enclosing;
        enclosing = script.addSite(node, function, parent);
        mark();
        if (node instanceof Stmt.If choice) {
            choice(choice);
        } else if (node instanceof Stmt.While loop) {
            loop(loop);
        } else if (node instanceof Stmt.ForEach loop) {
            loop(loop);
        } else if (node instanceof Stmt.Switch choice) {
            choice(choice);
        } else if (node instanceof Stmt.Try attempt) {
            attempt(attempt);
        } else {
            simple(node);
        }
        enclosing = parent;
    }

    private void mark() {
        if (enclosing != null) {
            emit(Opcode.STATEMENT, enclosing.number());
        }
    }

    private void simple(Stmt node) {
        if (node instanceof Stmt.Evaluate evaluate) {
            expression(evaluate.expression());
            emit(Opcode.POP);
        } else if (node instanceof Stmt.Declare declare) {
            declaration(declare);
        } else if (node instanceof Stmt.Return exit) {
            optional(exit.value());
            convert(function.returnType());
            emit(Opcode.RETURN);
        } else if (node instanceof Stmt.Throw thrown) {
            expression(thrown.value());
            emit(Opcode.THROW);
        } else if (node instanceof Stmt.Import imported) {
            emit(Opcode.IMPORT, "", imported, 0);
            store(new Expression.Name(node.span(), imported.name()), "", Declaring.FUNCTION);
            emit(Opcode.POP);
        } else if (!(node instanceof Stmt.Outer)) {
            leave(node);
        }
    }

    private void declaration(Stmt.Declare declare) {
        boolean isCode =
                declare.value() instanceof Expression.Function || declare.value() instanceof Expression.ClassOf;
        if (isCode && declare.target() instanceof Expression.Name name && !isTopLevel(declare.wholeFunction())) {
            // Declared first, so that it can call itself; and kept, if an earlier statement has declared it ahead.
            Local known = find(name.name());
            if (known == null || known.hops() > 0) {
                declare(name.name(), "", declare.wholeFunction());
            }
            assign(name, null, Objects.requireNonNull(declare.value()));
        } else {
            if (declare.value() == null) {
                emit(Opcode.ZERO, declare.type());
            } else {
                expression(declare.value());
            }
            store(declare.target(), declare.type(), declare.wholeFunction() ? Declaring.FUNCTION : Declaring.BLOCK);
        }
        emit(Opcode.POP);
    }

    private void leave(Stmt node) {
        for (int i = exits.size() - 1; i >= 0; i--) {
            Exits open = exits.get(i);
            if (node instanceof Stmt.Break || open.isLoop()) {
                (node instanceof Stmt.Break ? open.breaks() : open.continues()).add(emit(Opcode.JUMP));
                return;
            }
        }
        throw node.span().error("script.unexpected", node instanceof Stmt.Break ? "break" : "continue");
    }

    private void choice(Stmt.If choice) {
        expression(choice.test());
        Instruction skip = emit(Opcode.JUMP_UNLESS);
        statement(choice.then());
        if (choice.otherwise() != null) {
            Instruction end = emit(Opcode.JUMP);
            land(skip);
            statement(choice.otherwise());
            skip = end;
        }
        land(skip);
    }

    private Exits open(boolean isLoop) {
        exits.add(new Exits(isLoop, new ArrayList<>(), new ArrayList<>()));
        return exits.get(exits.size() - 1);
    }

    private void close() {
        exits.remove(exits.size() - 1).breaks().forEach(this::land);
    }

    private void loop(Stmt.While loop) {
        Exits open = open(true);
        Instruction first = loop.testsFirst() ? null : emit(Opcode.JUMP);
        int top = code.size();
        expression(loop.test());
        open.breaks().add(emit(Opcode.JUMP_UNLESS));
        if (first != null) {
            land(first);
        }
        statement(loop.body());
        open.continues().forEach(this::land);
        mark();
        if (loop.step() != null) {
            expression(loop.step());
            emit(Opcode.POP);
        }
        emit(Opcode.LOOP).target = top;
        close();
    }

    private void loop(Stmt.ForEach loop) {
        boolean outlives = script.semantics().has(Semantics.Trait.ASSIGNMENT_DECLARES);
        defined(loop.items());
        emit(Opcode.ITERATE, script.drawingLoops().onlyDraws(loop, function) ? DrawingLoops.ROUNDS : 0);
        int iterator = park();
        Exits open = open(true);
        openBlock();
        int top = code.size();
        open.breaks().add(emit(Opcode.NEXT, iterator));
        store(loop.target(), "", outlives && !loop.span().isEmpty() ? Declaring.FUNCTION : Declaring.BLOCK);
        emit(Opcode.POP);
        statement(loop.body());
        open.continues().forEach(this::land);
        mark();
        emit(Opcode.LOOP).target = top;
        closeBlock();
        close();
    }

    private void choice(Stmt.Switch choice) {
        expression(choice.subject());
        int subject = park();
        var entries = new ArrayList<List<Instruction>>();
        for (Stmt.Case each : choice.cases()) {
            var jumps = new ArrayList<Instruction>();
            for (Expression value : each.values()) {
                emit(Opcode.LOAD, subject);
                expression(value);
                emit(Opcode.BINARY, "", Operator.NOT_EQUAL, 0);
                jumps.add(emit(Opcode.JUMP_UNLESS));
            }
            entries.add(jumps);
        }
        Instruction none = emit(Opcode.JUMP);
        List<Instruction> ends = choice.fallsThrough() ? open(false).breaks() : new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).forEach(this::land);
            if (choice.cases().get(i).values().isEmpty() && none.target == 0) {
                land(none);
            }
            statement(choice.cases().get(i).body());
            if (!choice.fallsThrough()) {
                ends.add(emit(Opcode.JUMP));
            }
        }
        if (none.target == 0) {
            land(none);
        }
        if (choice.fallsThrough()) {
            close();
        } else {
            ends.forEach(this::land);
        }
    }

    private void attempt(Stmt.Try attempt) {
        int from = code.size();
        statement(attempt.body());
        if (attempt.handler() != null) {
            Instruction end = emit(Opcode.JUMP);
            guards.add(new Routine.Guard(from, code.size(), code.size()));
            openBlock();
            store(new Expression.Name(attempt.span(), attempt.name()), "", Declaring.BLOCK);
            emit(Opcode.POP);
            statement(attempt.handler());
            closeBlock();
            land(end);
        }
        if (attempt.last() != null) {
            statement(attempt.last());
        }
    }
}
