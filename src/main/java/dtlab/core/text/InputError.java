package dtlab.core.text;

/** Something is wrong with what the user gave us. Shown as {@code file:line: cause}, never as a stack trace. */
public final class InputError extends RuntimeException implements Text {
    private static final long serialVersionUID = 1;

    private final transient Text reason;
    private final String file;
    private final int line;
    private final int column;

    public InputError(String key, Object... arguments) {
        this(Message.of(key, arguments), "", 0, 0);
    }

    /** An empty file name, and a line or column of 0, mean unknown. */
    public InputError(Text reason, String file, int line, int column) {
        super(null, null, false, false);
        this.reason = reason;
        this.file = file;
        this.line = line;
        this.column = column;
    }

    /** Names the file, unless the error came from another file that this one refers to. */
    public InputError inFile(String name) {
        return file.isEmpty() ? new InputError(reason, name, line, column) : this;
    }

    /** Names the line, unless a more exact place is known. */
    public InputError atLine(int number) {
        return line == 0 && file.isEmpty() ? new InputError(reason, file, number, column) : this;
    }

    /** The same cause at the same place, said to be only a warning. */
    public InputError asWarning() {
        return new InputError(Message.of("cli.warning", reason), file, line, column);
    }

    public Text reason() {
        return reason;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    @Override
    public String in(Lang lang) {
        String place = file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
        return place + reason.in(lang);
    }

    @Override
    public String getMessage() {
        return in(Lang.EN);
    }
}
