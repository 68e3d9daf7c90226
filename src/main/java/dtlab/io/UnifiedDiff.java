package dtlab.io;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dtlab.core.text.Strings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A change to a text file, as a diff for {@code patch} and {@code git apply}. Both compare bytes, so the diff is in the
 * file's own encoding, with its BOM and its line endings.
 */
public final class UnifiedDiff {
    private static final int CONTEXT_LINES = 3;

    /** Reads each byte as one character, and writes it back unchanged. */
    private static final Charset BYTES = StandardCharsets.ISO_8859_1;

    private UnifiedDiff() {}

    /**
     * Those tools end a line at each byte 0x0A, so in UTF-16 and UTF-32 the diff's lines are cut there too.
     *
     * @param name as the file system has it
     * @param saved the file as it is
     * @param changed what {@link TextFiles#decode} should read from it once it is patched
     */
    public static byte[] of(byte[] name, byte[] saved, String changed) {
        Charset charset = TextFiles.charset(saved);
        String text = new String(saved, charset);
        // Java's decoder for UTF-32 drops the BOM, where the others keep it.
        String dropped = new String(saved, 0, saved.length - text.getBytes(charset).length, BYTES);
        String patched = dropped + new String(TextFiles.encode(inStyleOf(text, changed), charset), BYTES);
        return between(header(name), lines(new String(saved, BYTES)), lines(patched));
    }

    /** The changed text with the saved text's BOM. A line that is kept or rewritten keeps its own ending. */
    private static String inStyleOf(String saved, String changed) {
        String text = Strings.withoutBom(saved);
        List<String> old = List.of(text.split("(?<=\n)|(?<=\r)(?!\n)"));
        List<String> plain =
                old.stream().map(line -> line.replaceFirst("\r\n?", "\n")).toList();
        var result = new StringBuilder(saved.substring(0, saved.length() - text.length()));
        int next = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(plain, lines(changed)).getDeltas()) {
            int at = delta.getSource().getPosition();
            old.subList(next, at).forEach(result::append);
            next = at + delta.getSource().size();
            for (String line : delta.getTarget().getLines()) {
                result.append(line.replace("\n", ending(old, at++)));
            }
        }
        old.subList(next, old.size()).forEach(result::append);
        return result.toString();
    }

    /** How this line ends, or else the nearest one above it that has an ending. */
    private static String ending(List<String> lines, int index) {
        for (int i = Math.min(index, lines.size() - 1); i >= 0; i--) {
            for (String ending : List.of("\r\n", "\n", "\r")) {
                if (lines.get(i).endsWith(ending)) {
                    return ending;
                }
            }
        }
        return "\n";
    }

    /** Each with its line feed, so that a last line without one differs from the same line with one. */
    private static List<String> lines(String text) {
        return List.of(text.split("(?<=\n)"));
    }

    private static byte[] between(String name, List<String> before, List<String> after) {
        var out = new StringBuilder();
        List<String> rows =
                UnifiedDiffUtils.generateUnifiedDiff(name, name, before, DiffUtils.diff(before, after), CONTEXT_LINES);
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            boolean heading = i < 2 || row.startsWith("@@");
            out.append(row).append(heading ? "\n" : row.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
        }
        return out.toString().getBytes(BYTES);
    }

    /** A tab marks the end of a name with spaces. A name that would still be misread is quoted, as in C. */
    private static String header(byte[] name) {
        String bytes = new String(name, BYTES);
        var escaped = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            boolean special = c < ' ' || c == '"' || c == '\\';
            escaped.append(special ? String.format("\\%03o", (int) c) : String.valueOf(c));
        }
        if (escaped.length() > bytes.length() || !bytes.equals(bytes.strip())) {
            return "\"" + escaped + "\"";
        }
        return bytes.contains(" ") ? bytes + "\t" : bytes;
    }
}
