package dtlab.core.lesson;

/**
 * A link to one of a lesson's experiments. With a target, it is a measured figure: {@code [432](devices.yaml#fast.x)}.
 *
 * @param file relative to the lesson's folder
 * @param target a lane and a quantity, or empty
 */
public record ExperimentLink(String words, String file, String target, int line) {
    public boolean isFigure() {
        return !target.isEmpty();
    }
}
