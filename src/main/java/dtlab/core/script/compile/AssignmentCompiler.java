package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Compiles what stores a value: assignments, declarations and unpacking. */
abstract class AssignmentCompiler extends CodeBuffer {
    /** What a name becomes when a value is stored in it. */
    enum Declaring {
        NOTHING,
        BLOCK,
        FUNCTION
    }

    AssignmentCompiler(CompiledScript script, @Nullable CodeBuffer outer) {
        super(script, outer);
    }

    abstract void expression(Expression expression);

    /** An expression whose value must not be nil. */
    abstract void defined(Expression expression);

    final void assign(Expression target, @Nullable Operator operator, Expression value) {
        if (operator == Operator.AND || operator == Operator.OR || operator == Operator.COALESCE) {
            assign(target, null, new Expression.Binary(value.span(), operator, target, value));
        } else if (target instanceof Expression.Member member) {
            defined(member.target());
            if (operator != null) {
                emit(Opcode.DUPLICATE);
                emit(Opcode.GET, member.name());
                emit(Opcode.DEFINED, member.name());
            } else {
                script.noteAssigned(member.name(), false);
            }
            combine(operator, value);
            emit(Opcode.SET, member.name());
        } else if (target instanceof Expression.Index index) {
            defined(index.target());
            expression(index.index());
            if (operator != null) {
                emit(Opcode.DUPLICATE_TWO);
                emit(Opcode.GET_ELEMENT);
            }
            combine(operator, value);
            emit(Opcode.SET_ELEMENT);
        } else {
            if (operator != null) {
                defined(target);
            } else if (target instanceof Expression.Name name) {
                script.noteAssigned(name.name(), outer == null);
            }
            combine(operator, value);
            store(target, "", Declaring.NOTHING);
        }
    }

    private void combine(@Nullable Operator operator, Expression value) {
        if (operator == null) {
            expression(value);
        } else {
            defined(value);
            emit(Opcode.BINARY, "", operator, 1);
        }
    }

    /** Stores the value on the stack, and leaves it there. */
    final void store(Expression target, String type, Declaring declaring) {
        if (target instanceof Expression.Name name) {
            storeName(name.name(), type, declaring);
            return;
        } else if (target instanceof Expression.Cast bracketed) {
            store(bracketed.value(), type, declaring);
            return;
        } else if (target instanceof Expression.Assign fallback) {
            Instruction given = emit(Opcode.COALESCE);
            expression(fallback.value());
            land(given);
            store(fallback.target(), type, declaring);
            return;
        }
        int value = park();
        if (target instanceof Expression.Member member) {
            script.noteAssigned(member.name(), false);
            defined(member.target());
            emit(Opcode.LOAD, value);
            emit(Opcode.SET, member.name());
        } else if (target instanceof Expression.Index index) {
            defined(index.target());
            expression(index.index());
            emit(Opcode.LOAD, value);
            emit(Opcode.SET_ELEMENT);
        } else if (target instanceof Expression.ListOf list) {
            unpack(list, value, declaring);
        } else if (target instanceof Expression.MapOf map) {
            unpack(map, value, declaring);
        } else {
            throw target.span().error("script.target");
        }
    }

    private void unpack(Expression.ListOf list, int value, Declaring declaring) {
        emit(Opcode.LOAD, value);
        emit(Opcode.UNPACK, list.items().size());
        for (int i = 0; i < list.items().size(); i++) {
            Expression item = list.items().get(i);
            emit(Opcode.DUPLICATE);
            emit(item instanceof Expression.Spread ? Opcode.REST : Opcode.ITEM, i);
            if (declaring == Declaring.NOTHING && item instanceof Expression.Name name) {
                script.noteAssigned(name.name(), outer == null);
            }
            store(item instanceof Expression.Spread rest ? rest.value() : item, "", declaring);
            emit(Opcode.POP);
        }
    }

    private void unpack(Expression.MapOf map, int value, Declaring declaring) {
        for (Expression.Entry entry : map.entries()) {
            emit(Opcode.LOAD, value);
            if (entry.key() != null) {
                expression(entry.key());
                emit(Opcode.GET_ELEMENT);
            }
            store(entry.value() instanceof Expression.Spread rest ? rest.value() : entry.value(), "", declaring);
            emit(Opcode.POP);
        }
        emit(Opcode.LOAD, value);
    }

    private void storeName(String name, String type, Declaring declaring) {
        boolean wholeFunction = declaring == Declaring.FUNCTION;
        if (declaring != Declaring.NOTHING && isTopLevel(wholeFunction)) {
            script.noteAssigned(name, true);
            convert(type);
            emit(Opcode.STORE_GLOBAL, name);
            return;
        }
        Local variable = declaring == Declaring.NOTHING ? find(name) : declare(name, type, wholeFunction);
        if (variable == null) {
            emit(Opcode.STORE_NAME, name);
        } else {
            convert(variable.type());
            access(Opcode.STORE, variable);
        }
    }

    /** The names that storing in a target would assign. */
    static void namesIn(Expression target, Collection<String> names) {
        if (target instanceof Expression.Name name) {
            names.add(name.name());
        } else if (target instanceof Expression.ListOf
                || target instanceof Expression.Spread
                || target instanceof Expression.Cast) {
            for (SyntaxNode child : target.children()) {
                namesIn((Expression) child, names);
            }
        }
    }
}
