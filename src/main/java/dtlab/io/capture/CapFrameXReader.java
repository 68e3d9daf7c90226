package dtlab.io.capture;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;

/** CapFrameX's JSON record: {@code Info.ProcessName}, and {@code Runs[i].CaptureData.MsBetweenPresents}. */
final class CapFrameXReader {
    private static final Pattern KEY = Pattern.compile("(?i)\"(Info|Runs)\"\\s*:\\s*[\\[{]");

    private final SampleList lengths = new SampleList();
    private String process = "";
    private int runs;

    private CapFrameXReader() {}

    static boolean matches(CaptureFile file) {
        return file.start().startsWith("{") && KEY.matcher(file.start()).find();
    }

    static Capture read(CaptureFile file, CaptureOptions options, DoubleConsumer progress) throws IOException {
        if (!options.column().isBlank()
                && options.unit().isBlank()
                && !options.column().equalsIgnoreCase("MsBetweenPresents")) {
            throw new InputError("capture.unit.needed", Names.quote(options.column()));
        }
        String column = options.column().isBlank() ? "MsBetweenPresents" : options.column();
        var durations = new DurationParser(options.givenUnit().orElse(DurationUnit.MS), ';');
        var found = new CapFrameXReader();
        var warnings = new ArrayList<Text>();
        try (Reader text = file.open(progress);
                JsonParser json = new JsonFactory().createParser(text)) {
            found.scan(json, column, durations);
        } catch (JsonProcessingException e) {
            if (!e.getOriginalMessage().startsWith("Unexpected end-of-input") || found.lengths.size() == 0) {
                throw new InputError("capture.json")
                        .atLine(e.getLocation() == null ? 0 : e.getLocation().getLineNr());
            }
            warnings.add(Message.of("capture.json.cut"));
        }
        if (found.runs > 1) {
            warnings.add(Message.of("capture.runs", found.runs));
        }
        FrameList frames = found.lengths.finish();
        return Capture.of(
                "capframex",
                frames.size() == 0 ? List.of() : List.of(new FrameSeries(found.process, "", "", frames)),
                options,
                warnings);
    }

    private void scan(JsonParser json, String column, DurationParser durations) throws IOException {
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            if (token == JsonToken.VALUE_STRING && isAt(json.getParsingContext(), "Info", "ProcessName")) {
                process = json.getText();
            } else if (token == JsonToken.START_ARRAY
                    && isAt(json.getParsingContext().getParent(), "CaptureData", column)) {
                runs++;
                json.nextToken();
                while (json.currentToken() != JsonToken.END_ARRAY) {
                    String cell = json.getText();
                    // Read ahead first: if the file is cut off within this number, it must not be added.
                    json.nextToken();
                    lengths.add(durations.seconds(cell));
                }
            }
        }
    }

    private static boolean isAt(JsonStreamContext place, String object, String key) {
        return key.equalsIgnoreCase(place.getCurrentName())
                && object.equalsIgnoreCase(place.getParent().getCurrentName());
    }
}
