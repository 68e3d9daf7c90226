package dtlab.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dtlab.core.text.Lang;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Prints maps, lists, texts and numbers as JSON. Numbers are exact, and those that are not finite are null. */
public final class Json {
    private Json() {}

    public static void print(Map<String, ?> document, Terminal terminal) throws IOException {
        var indenter = new DefaultIndenter("  ", "\n");
        var separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        try (JsonGenerator json = new JsonFactory().createGenerator(terminal.out())) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            write(json, document, terminal.lang());
        }
        terminal.out().write('\n');
    }

    private static void write(JsonGenerator json, Object value, Lang lang) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(json, entry.getValue(), lang);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item, lang);
            }
            json.writeEndArray();
        } else if (value instanceof Number number) {
            json.writeRawValue(Double.isFinite(number.doubleValue()) ? Numbers.exact(number.doubleValue()) : "null");
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else {
            json.writeString(value instanceof Text text ? text.in(lang) : value.toString());
        }
    }
}
