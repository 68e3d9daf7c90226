package dtlab.core.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts {@code <!-- notes -->} out of a page before it is parsed, so that no part of one can reach a student. */
final class LecturerNotes {
    private static final String OPEN = "<!--";
    private static final String CLOSE = "-->";
    private static final Pattern FENCE = Pattern.compile("[ \t>]*(`{3,}(?=[^`]*$)|~{3,})");

    /** One note, and the line on which it starts. */
    record Note(int line, String text) {}

    private final String page;
    private final StringBuilder rest = new StringBuilder();
    private final List<Note> notes = new ArrayList<>();
    private final int lastClose;
    private int at;
    private int line = 1;

    LecturerNotes(String page) {
        this.page = page;
        lastClose = page.lastIndexOf(CLOSE);
        String openFence = "";
        while (at < page.length()) {
            String text = page.substring(at, endOfLine());
            Matcher fence = FENCE.matcher(text);
            if (!openFence.isEmpty()) {
                boolean closes = fence.lookingAt()
                        && fence.group(1).startsWith(openFence)
                        && text.substring(fence.end()).isBlank();
                openFence = closes ? "" : openFence;
            } else if (fence.lookingAt()) {
                openFence = fence.group(1);
            } else {
                cutFromLine();
            }
            keep(Math.min(page.length(), endOfLine() + 1));
            line++;
        }
    }

    private int endOfLine() {
        int end = page.indexOf('\n', at);
        return end < 0 ? page.length() : end;
    }

    /** Goes to the end of the line, which is a later line if a note runs on. */
    private void cutFromLine() {
        while (at < page.length() && page.charAt(at) != '\n') {
            if (page.charAt(at) == '`') {
                keepCode();
            } else if (page.startsWith(OPEN, at) && lastClose >= at + OPEN.length()) {
                cut();
            } else {
                keep(page.startsWith("\\<", at) || page.startsWith("\\`", at) ? at + 2 : at + 1);
            }
        }
    }

    private void keepCode() {
        int start = at;
        while (at < page.length() && page.charAt(at) == '`') {
            keep(at + 1);
        }
        String ticks = page.substring(start, at);
        for (int i = at; i < page.length() && page.charAt(i) != '\n'; i++) {
            if (page.startsWith(ticks, i)) {
                keep(i + ticks.length());
                return;
            }
        }
    }

    private void cut() {
        int end = page.indexOf(CLOSE, at + OPEN.length());
        String text = page.substring(at + OPEN.length(), end);
        notes.add(new Note(line, text.replaceAll("(?m)^[ \t]+", "")));
        String breaks = text.replaceAll("[^\n]", "");
        rest.append(breaks);
        line += breaks.length();
        at = end + CLOSE.length();
    }

    private void keep(int end) {
        rest.append(page, at, end);
        at = end;
    }

    /** The page without its notes. Every line keeps its number. */
    String rest() {
        return rest.toString();
    }

    /** The notes that start on a line from the first up to, but not on, the second. */
    List<Note> between(int from, int to) {
        return notes.stream()
                .filter(note -> note.line >= from && note.line < to)
                .toList();
    }
}
