package dtlab.core.text;

/** Words for a value that is some ratio of what it should be, such as "3× too fast" or "20% too slow". */
public final class Ratios {
    private Ratios() {}

    /**
     * The key ends in a dot. Its {@code times} form is used where the two values are far apart, and its {@code percent}
     * form where they are not; both get the amount, and then the subject.
     */
    public static Text of(String key, double ratio, String subject) {
        double factor = Math.max(ratio, 1 / ratio);
        return factor >= 1.5
                ? Message.of(key + "times", Numbers.significant(factor, 2), subject)
                : Message.of(key + "percent", Numbers.significant(Math.abs(ratio - 1) * 100, 2), subject);
    }

    public static Text speed(double ratio) {
        return of(ratio < 1 ? "finding.slow." : "finding.fast.", ratio, "");
    }
}
