package dtlab.export.page;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.web.Browser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** What the loader would find in a page. */
record Unpacked(String html) {
    static Unpacked of(Path page) throws IOException {
        return new Unpacked(Files.readString(page, StandardCharsets.US_ASCII));
    }

    /** {@code id} is a pattern. */
    byte[] block(String id) throws IOException {
        Matcher block = Pattern.compile("id=\"dtlab-(?:" + id + ")\">([^<]*)").matcher(html);
        assertTrue(block.find(), id);
        try (var in =
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(block.group(1))))) {
            return in.readAllBytes();
        }
    }

    String json() throws IOException {
        return new String(block("figure|site"), StandardCharsets.UTF_8);
    }

    Map<?, ?> data() throws IOException {
        return (Map<?, ?>) ((Map<?, ?>) Browser.json(json())).get("data");
    }

    Map<?, ?> files() throws IOException {
        return (Map<?, ?>) ((Map<?, ?>) Browser.json(json())).get("files");
    }
}
