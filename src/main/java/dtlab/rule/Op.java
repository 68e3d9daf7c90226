package dtlab.rule;

import java.util.function.DoubleBinaryOperator;

/**
 * A piece of a rule, ready to run. The pieces are records because the JIT trusts their fields: once {@link Pinned}
 * makes the root a constant, a whole rule compiles to straight code.
 */
interface Op {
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
            double result = value.run(s, dt, t);
            s[slot] = result;
            return result;
        }
    }

    record Add(Op left, Op right) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return left.run(s, dt, t) + right.run(s, dt, t);
        }
    }

    record Subtract(Op left, Op right) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return left.run(s, dt, t) - right.run(s, dt, t);
        }
    }

    record Multiply(Op left, Op right) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return left.run(s, dt, t) * right.run(s, dt, t);
        }
    }

    /** Any other operator that needs both its sides. */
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

    /** {@code first || rest} if {@code decisive}, else {@code first && rest}, where rest gives 0 or 1. */
    record Logic(boolean decisive, Op first, Op rest) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return (first.run(s, dt, t) != 0) != decisive ? rest.run(s, dt, t) : decisive ? 1 : 0;
        }
    }

    record Apply(Builtin function, Op a, Op b, Op c) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            return function.apply(a.run(s, dt, t), b.run(s, dt, t), c.run(s, dt, t));
        }
    }

    /** Four statements in turn; longer lists are trees of these. */
    record Sequence(Op first, Op second, Op third, Op fourth) implements Op {
        @Override
        public double run(double[] s, double dt, double t) {
            first.run(s, dt, t);
            second.run(s, dt, t);
            third.run(s, dt, t);
            return fourth.run(s, dt, t);
        }
    }
}
