package dtlab.io.document;

/** Engine scripts on disk. Every failure is an {@link InputError} with the file's name. */
public final class ScriptFiles {
    private ScriptFiles() {}

    /** By its extension. */
    public static boolean isScript(Path file) {
        return ScriptCatalog.languageOfFile(String.valueOf(file.getFileName())).isPresent();
    }

    public static String read(Path file) { return TextFiles.read(file, ScriptTexts.MOST_BYTES); }

    static Experiment comparison(Path file) {
        try {
            return ScriptTexts.comparison(String.valueOf(file.getFileName()), read(file), Progress.NONE);
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    /** Writes over a script, in the encoding and with the line endings that it has. It is refused if the file no longer holds {@code expected}. */
    public static void replace(Path file, String expected, String source) {
        byte[] old = TextFiles.bytes(file, ScriptTexts.MOST_BYTES);
        if (!read(file).equals(expected)) {
            throw new InputError("lanescript.changed").inFile(FileNames.show(file));
        }
        byte[] bytes = TextFiles.encodeLike(old, source);
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
