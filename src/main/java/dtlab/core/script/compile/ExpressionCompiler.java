package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Nil;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles expressions. Each leaves one value on the stack. */
abstract class ExpressionCompiler extends AssignmentCompiler {
    boolean yields;
    boolean awaits;

    ExpressionCompiler(CompiledScript script, @Nullable CodeBuffer outer) {
        super(script, outer);
    }

    abstract void statement(Stmt statement);

    abstract Routine compile(Expression.Function function);

    @Override
    final void defined(Expression expression) {
        expression(expression);
        if (!expression.lastName().isEmpty()) {
            emit(Opcode.DEFINED, expression.lastName());
        }
    }

    @Override
    final void expression(Expression node) {
        if (node instanceof Expression.Literal literal) {
            constant(Objects.requireNonNullElse(literal.value(), Nil.NIL));
        } else if (node instanceof Expression.Name name) {
            Local variable = find(name.name());
            if (variable == null) {
                emit(Opcode.LOAD_NAME, name.name());
            } else {
                access(Opcode.LOAD, variable);
            }
        } else if (node instanceof Expression.Self || node instanceof Expression.Super) {
            emit(Opcode.SELF);
        } else if (node instanceof Expression.Member member) {
            Instruction skip = receiver(member);
            emit(Opcode.GET, member.name());
            landIfAny(skip);
        } else if (node instanceof Expression.Index index) {
            defined(index.target());
            expression(index.index());
            emit(Opcode.GET_ELEMENT);
        } else if (node instanceof Expression.Call call) {
            call(call, false);
        } else if (node instanceof Expression.Binary binary) {
            binary(binary);
        } else if (node instanceof Expression.Unary unary) {
            expression(unary.operand());
            emit(Opcode.UNARY, unary.operator());
        } else if (node instanceof Expression.Assign assign) {
            assign(assign.target(), assign.operator(), assign.value());
        } else if (node instanceof Expression.Increment increment) {
            Object by = script.semantics().whole(increment.by());
            assign(increment.target(), Operator.ADD, new Expression.Literal(increment.span(), by));
            if (!increment.prefix()) {
                constant(by);
                emit(Opcode.BINARY, "", Operator.SUBTRACT, 0);
            }
        } else if (node instanceof Expression.Cast cast) {
            expression(cast.value());
            convert(cast.type());
        } else {
            rarer(node);
        }
    }

    private void rarer(Expression node) {
        if (node instanceof Expression.Conditional choice) {
            expression(choice.test());
            Instruction otherwise = emit(Opcode.JUMP_UNLESS);
            expression(choice.then());
            Instruction end = emit(Opcode.JUMP);
            land(otherwise);
            expression(choice.otherwise());
            land(end);
        } else if (node instanceof Expression.ListOf list) {
            list.items().forEach(this::expression);
            emit(
                    Opcode.LIST,
                    "",
                    ItemList.of(list.items(), List.of(), Expression.CallKind.PLAIN),
                    list.results() ? 1 : 0);
        } else if (node instanceof Expression.MapOf map) {
            map(map);
        } else if (node instanceof Expression.Template template) {
            template.parts().forEach(this::expression);
            emit(Opcode.TEXT, template.parts().size());
        } else if (node instanceof Expression.Function function) {
            emit(Opcode.CLOSURE, "", compile(function), 0);
        } else if (node instanceof Expression.ClassOf definition) {
            optional(definition.base());
            emit(Opcode.CLASS, "", plan(definition), 0);
        } else if (node instanceof Expression.Sequence sequence) {
            openBlock();
            sequence.steps().forEach(this::statement);
            expression(sequence.result());
            closeBlock();
        } else if (node instanceof Expression.Spread spread
                && spread.results()
                && spread.value() instanceof Expression.Call call) {
            call(call, true);
        } else {
            // What is left wraps one expression: an argument's name, a spread, a reference, a yield or an await.
            expression((Expression) node.children().get(0));
            yields |= node instanceof Expression.Yield;
            awaits |= node instanceof Expression.Await;
            if (node instanceof Expression.Yield || node instanceof Expression.Await) {
                emit(Opcode.YIELD);
            }
        }
    }

    final void optional(@Nullable Expression expression) {
        if (expression == null) {
            constant(Nil.NIL);
        } else {
            expression(expression);
        }
    }

    private @Nullable Instruction receiver(Expression.Member member) {
        if (!member.optional()) {
            defined(member.target());
            return null;
        }
        expression(member.target());
        return emit(Opcode.JUMP_IF_NIL);
    }

    private void landIfAny(@Nullable Instruction jump) {
        if (jump != null) {
            land(jump);
        }
    }

    private void binary(Expression.Binary binary) {
        Operator operator = binary.operator();
        if (operator == Operator.AND || operator == Operator.OR || operator == Operator.COALESCE) {
            expression(binary.left());
            Instruction settled =
                    emit(operator == Operator.AND ? Opcode.AND : operator == Operator.OR ? Opcode.OR : Opcode.COALESCE);
            expression(binary.right());
            land(settled);
            return;
        }
        for (Expression side : List.of(binary.left(), binary.right())) {
            if (operator.isSum() || operator.isProduct()) {
                defined(side);
            } else {
                expression(side);
            }
        }
        emit(Opcode.BINARY, "", operator, 0);
    }

    /** With {@code allResults}, a call that returns several values keeps them all. */
    private void call(Expression.Call call, boolean allResults) {
        Expression callee = call.callee();
        Opcode opcode = Opcode.CALL;
        String name = callee.lastName();
        Instruction skip = null;
        if (callee instanceof Expression.Super) {
            opcode = Opcode.CALL_SUPER;
            name = Expression.Function.CONSTRUCTOR;
        } else if (callee instanceof Expression.Member member && member.target() instanceof Expression.Super) {
            opcode = Opcode.CALL_SUPER;
        } else if (callee instanceof Expression.Member member) {
            opcode = Opcode.CALL_MEMBER;
            skip = receiver(member);
        } else if (callee instanceof Expression.Name && find(name) == null) {
            opcode = Opcode.CALL_NAME;
        } else {
            defined(callee);
        }
        var cells = new ArrayList<Integer>();
        for (Expression argument : call.arguments()) {
            expression(argument);
            if (argument instanceof Expression.Reference reference) {
                emit(Opcode.CELL, reference.target().lastName());
                cells.add(park());
                emit(Opcode.LOAD, cells.get(cells.size() - 1));
            }
        }
        emit(opcode, name, ItemList.of(call.arguments(), call.types(), call.kind()), allResults ? 1 : 0);
        for (Expression argument : call.arguments()) {
            if (argument instanceof Expression.Reference reference) {
                emit(Opcode.LOAD, cells.remove(0));
                emit(Opcode.UNCELL, reference.target().lastName());
                store(reference.target(), "", Declaring.NOTHING);
                emit(Opcode.POP);
            }
        }
        landIfAny(skip);
    }

    private void map(Expression.MapOf map) {
        for (Expression.Entry entry : map.entries()) {
            if (entry.key() instanceof Expression.Literal key && key.value() instanceof String name) {
                script.noteAssigned(name, false);
            }
            optional(entry.key());
            expression(entry.value());
        }
        emit(Opcode.MAP, "", new ItemList(map.entries(), false, List.of(), Expression.CallKind.PLAIN), 0);
    }

    private ClassPlan plan(Expression.ClassOf definition) {
        var methods = new ArrayList<ClassPlan.Method>();
        var types = new HashMap<String, String>();
        var fields = new ArrayList<Expression.Field>();
        var statics = new ArrayList<Expression.Field>();
        for (Expression.Field member : definition.members()) {
            script.noteAssigned(member.name(), false);
            switch (member.kind()) {
                case INSTANCE, EXPORTED -> fields.add(member);
                case STATIC -> statics.add(member);
                default -> {
                    if (!(member.value() instanceof Expression.Function function)) {
                        throw member.span().error("script.unexpected", member.name());
                    }
                    methods.add(new ClassPlan.Method(member, compile(function)));
                }
            }
            if (!member.type().isEmpty()) {
                types.put(member.name(), member.type());
            }
        }
        return new ClassPlan(
                definition, methods, types, initializer(definition, fields), initializer(definition, statics));
    }

    abstract Routine initializer(Expression.ClassOf definition, List<Expression.Field> fields);
}
