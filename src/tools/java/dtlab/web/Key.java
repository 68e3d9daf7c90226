package dtlab.web;

/** WebDriver's codes for the keys that have no character. */
public final class Key {
    public static final String BACKSPACE = "\uE003";
    public static final String TAB = "\uE004";
    public static final String ENTER = "\uE006";
    public static final String SHIFT = "\uE008";

    /** Command on macOS, and Control elsewhere. */
    public static final String SHORTCUT = System.getProperty("os.name").startsWith("Mac") ? "\uE03D" : "\uE009";

    public static final String ESCAPE = "\uE00C";
    public static final String SPACE = " ";
    public static final String PAGE_UP = "\uE00E";
    public static final String PAGE_DOWN = "\uE00F";
    public static final String END = "\uE010";
    public static final String HOME = "\uE011";
    public static final String LEFT = "\uE012";
    public static final String UP = "\uE013";
    public static final String RIGHT = "\uE014";
    public static final String DOWN = "\uE015";

    private Key() {}
}
