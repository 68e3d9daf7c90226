package dtlab.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What a command line printed, in English unless it asks otherwise. */
public record Outcome(int status, String out, String err) {
    public static Outcome of(String... args) {
        var all = new ArrayList<>(List.of(args));
        if (!all.contains("--lang")) {
            all.add("--lang=en");
        }
        return exactly(all.toArray(String[]::new));
    }

    /** With no language added. */
    public static Outcome exactly(String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(args, out, err);
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The JSON value at a pointer such as {@code /lanes/0/id}. */
    public String json(String pointer) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(out)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()
                        && parser.getParsingContext().pathAsPointer().toString().equals(pointer)) {
                    return parser.getText();
                }
            }
        }
        throw new AssertionError("no " + pointer + " in " + out + err);
    }

    /** One number of every lane. */
    double[] lanes(int count, String pointer) throws IOException {
        var values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = Double.parseDouble(json("/lanes/" + i + "/" + pointer));
        }
        return values;
    }
}
