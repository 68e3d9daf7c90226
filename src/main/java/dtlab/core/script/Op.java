package dtlab.core.script;

import java.util.function.DoubleBinaryOperator;

/** A piece of a script, ready to run. The pieces are records so that an {@link Optimizer} can take them apart. */
public interface Op {
    /** A statement's value means nothing. */
    double run(double[] s, double dt, double t);

    record Constant(double value) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return value;
        }
    }

    record Load(int slot) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return s[slot];
        }
    }

    record Store(int slot, Op value) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return put(value.run(s, dt, t), s);
        }

        public double put(double result, double[] s) {
            s[slot] = result;
            return result;
        }
    }

    /** An operator that needs both its sides. */
    record Binary(DoubleBinaryOperator operator, Op left, Op right) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return operator.applyAsDouble(left.run(s, dt, t), right.run(s, dt, t));
        }
    }

    record Choose(Op condition, Op then, Op otherwise) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return condition.run(s, dt, t) != 0 ? then.run(s, dt, t) : otherwise.run(s, dt, t);
        }
    }

    record Apply(Builtin function, Op a, Op b, Op c) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return function.apply(a.run(s, dt, t), b.run(s, dt, t), c.run(s, dt, t));
        }
    }

    /** Two statements in turn; longer lists are balanced trees of these. */
    record Sequence(Op first, Op rest) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            first.run(s, dt, t);
            return rest.run(s, dt, t);
        }
    }
}
