package dtlab.core.lesson.handin;

import dtlab.core.format.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A hand-in's text with its answers cut out, so that each is parsed alone and a bad one cannot spoil the others.
 *
 * @param frame the rest of the text, with every line at its number, and {@code [n]} in the place of piece n
 * @param complete whether every bracket and quote was closed
 */
record JsonPieces(String frame, List<String> pieces, boolean complete) {
    /** An answer stands inside the file's object and inside its list of answers. */
    private static final int ANSWER_DEPTH = 2;

    static JsonPieces of(String json) {
        var frame = new StringBuilder();
        var pieces = new ArrayList<String>();
        int depth = 0;
        int copied = 0;
        boolean quoted = false;
        for (int at = 0; at < json.length(); at++) {
            char c = json.charAt(at);
            if (quoted) {
                at += c == '\\' ? 1 : 0;
                quoted = c != '"';
            } else if (c == '"') {
                quoted = true;
            } else if ((c == '{' || c == '[') && depth++ == ANSWER_DEPTH) {
                frame.append(json, copied, at);
                copied = at;
            } else if ((c == '}' || c == ']') && --depth == ANSWER_DEPTH) {
                String piece = json.substring(copied, at + 1);
                frame.append('[').append(pieces.size()).append(']');
                frame.append(
                        "\n".repeat((int) piece.chars().filter(it -> it == '\n').count()));
                pieces.add(piece);
                copied = at + 1;
            }
        }
        return new JsonPieces(frame.append(json, copied, json.length()).toString(), pieces, depth <= 0 && !quoted);
    }

    /** The piece that an item of one of the frame's lists stands for. */
    Optional<String> piece(YamlNode item) {
        return item instanceof YamlNode.Sequence list
                        && list.items().size() == 1
                        && list.items().get(0) instanceof YamlNode.Scalar number
                        && number.text().matches("\\d{1,9}")
                        && Integer.parseInt(number.text()) < pieces.size()
                ? Optional.of(pieces.get(Integer.parseInt(number.text())))
                : Optional.empty();
    }
}
