package dtlab.core.lesson.handin;

import dtlab.core.format.yaml.PastedText;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a hand-in. Keys that it does not know, such as a score or a tick, are passed over. */
public final class HandInReader {
    private static final int LONGEST_ANSWER_KB = 128;
    private static final int MOST_ANSWERS = 20_000;
    private static final String EXAMPLE = "{\"lesson\": \"02-multiply-by-dt\", \"step\": 1, \"choice\": 2}";

    private HandInReader() {}

    /** An {@link InputError} means that the whole file is of no use. */
    public static HandIn read(String text) {
        String json = PastedText.document(text);
        if (json.isBlank()) {
            throw new InputError("handin.error.empty");
        } else if (!json.stripLeading().startsWith("{")) {
            throw new InputError("handin.error.other");
        }
        JsonPieces cut = JsonPieces.of(json.replace('\t', ' '));
        if (!cut.complete()) {
            throw new InputError("handin.error.cut");
        } else if (cut.pieces().size() > MOST_ANSWERS) {
            throw new InputError("handin.error.many", MOST_ANSWERS);
        }
        Map<String, YamlNode> file = fields(cut.frame());
        Optional.ofNullable(file.get("format")).ifPresent(HandInReader::checkFormat);
        if (!(file.get("answers") instanceof YamlNode.Sequence list)) {
            throw new InputError("handin.error.answers");
        }
        var answers = new ArrayList<Answer>();
        var unreadable = new ArrayList<Text>();
        for (YamlNode item : list.items()) {
            try {
                answers.add(answer(cut.piece(item).orElseThrow(() -> new InputError("handin.error.shape", EXAMPLE))));
            } catch (InputError e) {
                unreadable.add(Message.of("handin.unreadable", answers.size() + unreadable.size() + 1, e.reason()));
            }
        }
        return new HandIn(
                Names.quote(Names.oneLine(words(file, "student")).strip()),
                words(file, "saved"),
                List.copyOf(answers),
                List.copyOf(unreadable));
    }

    /** An error without its file, for a row that names the file and the answer anyway. */
    public static Text cause(InputError error) {
        return error.line() > 0 ? Message.of("handin.error.line", error.line(), error.reason()) : error.reason();
    }

    private static void checkFormat(YamlNode node) {
        String typed = node.as("format", String::strip);
        if (!typed.matches(HandIn.FORMAT + "(\\.0+)?")) {
            boolean newer = typed.matches("[1-9]\\d*(\\.\\d+)?");
            throw node.error(newer ? "error.format.newer" : "error.format", Names.quote(typed), HandIn.FORMAT);
        }
    }

    private static Answer answer(String json) {
        if (json.length() > LONGEST_ANSWER_KB << 10) {
            throw new InputError("handin.error.long", LONGEST_ANSWER_KB);
        }
        Map<String, YamlNode> fields = fields(json);
        String lesson = words(fields, "lesson");
        int step = number(fields, "step");
        int choice = number(fields, "choice");
        Optional<Changes> set = Optional.ofNullable(fields.get("set"))
                .filter(node -> !node.isBlank())
                .map(Changes::of);
        if (lesson.isEmpty() || step == 0 || (choice == 0 && set.isEmpty())) {
            throw new InputError("handin.error.shape", EXAMPLE);
        }
        return new Answer(
                lesson,
                words(fields, "lessontitle"),
                step,
                words(fields, "stepid"),
                choice,
                set,
                CourseEngine.named(words(fields, "engine")),
                words(fields, "solutionshown").equals("true"));
    }

    /** An object's values, by their keys as {@link Names#fold} spells them. */
    private static Map<String, YamlNode> fields(String json) {
        YamlNode root;
        try {
            root = YamlTree.document(json);
        } catch (InputError e) {
            boolean syntax = e.reason() instanceof Message cause
                    && List.of("error.yaml.syntax", "error.yaml.unclosed", "error.yaml.other", "error.yaml.documents")
                            .contains(cause.key());
            throw syntax ? new InputError("handin.error.json") : e;
        }
        if (!(root instanceof YamlNode.Mapping map)) {
            throw new InputError("handin.error.shape", EXAMPLE);
        }
        var fields = new HashMap<String, YamlNode>();
        map.entries().forEach(entry -> fields.put(Names.fold(entry.key()), entry.value()));
        return fields;
    }

    private static String words(Map<String, YamlNode> fields, String key) {
        return fields.get(key) instanceof YamlNode.Scalar scalar ? scalar.text().strip() : "";
    }

    /** 0 if the key is missing. */
    private static int number(Map<String, YamlNode> fields, String key) {
        YamlNode node = fields.get(key);
        if (node == null || node.isBlank()) {
            return 0;
        }
        String typed = node.as(key, String::strip);
        if (!typed.matches("0*[1-9]\\d{0,8}(\\.0+)?")) {
            throw new InputError("handin.error.number", key, Names.quote(typed));
        }
        return (int) Double.parseDouble(typed);
    }
}
