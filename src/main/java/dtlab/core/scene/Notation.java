package dtlab.core.scene;

import dtlab.core.text.Numbers;

/** Writes "this rate, for one step" the way a game with a given loop would. */
public record Notation(Style forPositions, Style forVelocities) {
    /**
     * One way to write time into a line.
     *
     * @param perSecond how many of the code's time units make a second
     * @param factor the variable that scales a step, or empty where there is none
     * @param namesParams whether a param is written as its name, and not as its value
     */
    public record Style(double perSecond, String factor, boolean namesParams) {
        public Style(double perSecond, String factor) {
            this(perSecond, factor, false);
        }

        String of(Term given) {
            Term rate = namesParams && !given.param().isEmpty() ? Term.of(given.param()) : given;
            String scaled = rate.expression();
            if (perSecond != 1) {
                double each = rate.constant() / perSecond;
                boolean tidy = rate.isConstant() && Numbers.rounded(each, 5).equals(Numbers.exact(each));
                scaled = tidy ? Numbers.exact(each) : scaled + " / " + Numbers.exact(perSecond);
            }
            return factor.isEmpty() ? scaled : scaled + " * " + factor;
        }
    }

    /** The distance that a velocity covers in one step. */
    public String distance(Term velocity) {
        return forPositions.of(velocity);
    }

    public String distance(String velocity) {
        return distance(Term.of(velocity));
    }

    /** The velocity that an acceleration adds in one step. */
    public String velocityChange(Term acceleration) {
        return forVelocities.of(acceleration);
    }
}
