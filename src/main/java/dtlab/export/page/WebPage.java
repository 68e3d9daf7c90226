package dtlab.export.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import dtlab.io.figure.HtmlMetadata;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * One HTML file with all that it needs. The script, the fonts and the data are blocks of gzip in base64, which
 * {@code loader.js} unpacks. So no user's text can end an element, and the file is plain ASCII, which survives any
 * change of its encoding.
 */
final class WebPage {
    /** Only the loader and the script that it unpacks may run, by their hashes. */
    private static final String POLICY = "default-src 'none'; script-src '%s' '%s'; style-src 'unsafe-inline'; "
            + "img-src data:; base-uri 'none'; form-action 'none'";

    /** The bundles' lines that a figure shows in ordinary use. It leaves the Chinese of errors and tooltips to the system's font, to stay small. */
    private static final Pattern SHOWN_IN_A_FIGURE =
            Pattern.compile("(?m)^(?![\\w.-]*\\.(help|error|audit|untranslatable)\\b)"
                    + "(blaster|dash|draw|engine(?!\\.option)|finding|lanescript|loopview|name|play|scenery|view"
                    + "|ui\\.(?!do\\.(?!stall|cancelRun|runAgain)|capture|keys|menu|page|unsaved|view)).*");

    private final Lang lang;
    private final String title;
    private final List<String> summary;
    private final Map<String, String> data = new TreeMap<>();
    private final Map<String, String> files = new TreeMap<>();
    private String experiment = "";

    /** The paragraphs of {@code summary} are shown in a browser that cannot play the page. */
    WebPage(String kind, Lang lang, String title, List<String> summary) {
        this.lang = lang;
        this.title = title;
        this.summary = summary;
        data.put("kind", kind);
    }

    /** A value for {@code PageData.text}. */
    WebPage data(String key, String value) {
        data.put(key, value);
        return this;
    }

    /** Files for {@code PageData.file}, by their paths. */
    WebPage files(Map<String, String> more) {
        files.putAll(more);
        return this;
    }

    /** The YAML that the page plays, and that dtlab can read back from it. */
    WebPage experiment(String yaml) {
        experiment = yaml;
        return this;
    }

    void writeTo(OutputStream out) throws IOException {
        String loader = Resources.text("page/loader.js");
        PageScript script = PageScript.bundled();
        files.putAll(PageParts.bundles(script));
        var html = new StringBuilder("<!DOCTYPE html>\n")
                .append("<html lang=\"" + tag(lang) + "\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append("<meta http-equiv=\"Content-Security-Policy\" content=\"")
                .append(POLICY.formatted(PageScript.hashOf(utf8(loader)), script.hash()))
                .append("\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
                .append("<meta name=\"generator\" content=\"dtlab " + escaped(PageParts.version()) + "\">\n")
                .append("<title>" + escaped(Names.oneLine(title)) + "</title>\n")
                .append("<link rel=\"icon\" href=\"data:image/png;base64," + PageParts.icon() + "\">\n")
                .append("<style>\n" + PageParts.styles() + "</style>\n</head>\n<body>\n<div id=\"dtlab\"></div>\n")
                .append("<noscript>" + fallback("publish.needs.script") + "</noscript>\n")
                .append("<div id=\"dtlab-old\" hidden>" + fallback("publish.needs.browser") + "</div>\n")
                .append("<div id=\"dtlab-damaged\" hidden>" + fallback("publish.needs.file") + "</div>\n");
        if (!experiment.isEmpty()) {
            block(html, HtmlMetadata.EXPERIMENT, gzip(utf8(experiment)));
        }
        block(html, "dtlab-" + data.get("kind"), gzip(json()));
        var fonts = new PageFonts();
        fonts.add(script.characters());
        fonts.add(experiment);
        for (String text : files.values()) {
            if (experiment.isEmpty()) {
                fonts.add(text);
            } else {
                SHOWN_IN_A_FIGURE.matcher(text).results().forEach(line -> fonts.add(line.group()));
            }
        }
        for (FontFace face : FontFace.values()) {
            block(html, "dtlab-font-" + Names.of(face), gzip(fonts.subset(face)));
        }
        block(html, "dtlab-script", script.gzipped());
        html.append("<script>" + loader + "</script>\n")
                .append("<pre id=\"dtlab-licences\" hidden>\n" + escaped(PageParts.licences()) + "</pre>\n")
                .append("</body>\n</html>\n");
        out.write(utf8(html.toString()));
    }

    private static String tag(Lang lang) {
        return lang == Lang.ZH ? "zh-Hans" : "en";
    }

    private String fallback(String reasonKey) {
        var html = new StringBuilder("<div style=\"margin:1em\"><h1>" + escaped(title) + "</h1>");
        for (Lang each : Lang.values()) {
            html.append("<p lang=\"" + tag(each) + "\"><strong>"
                    + escaped(Message.of(reasonKey).in(each)) + "</strong></p>");
        }
        summary.forEach(paragraph -> html.append("<p>" + escaped(paragraph) + "</p>"));
        return html + "</div>";
    }

    private byte[] json() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            writeObject(json, "data", data);
            writeObject(json, "files", files);
            json.writeEndObject();
        }
        return bytes.toByteArray();
    }

    private static void writeObject(JsonGenerator json, String name, Map<String, String> entries) throws IOException {
        json.writeObjectFieldStart(name);
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            json.writeStringField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
    }

    private static void block(StringBuilder html, String id, byte[] gzipped) {
        html.append("<script type=\"application/gzip\" id=\"" + id + "\">")
                .append(Base64.getEncoder().encodeToString(gzipped))
                .append("</script>\n");
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Text as ASCII for an element or an attribute, in HTML or XML. What those forbid becomes a space. */
    static String escaped(String text) {
        var out = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ((Character.isISOControl(c) && c != '\n')
                    || Character.getType(c) == Character.SURROGATE
                    || (c & 0xFFFE) == 0xFFFE) {
                out.append(' ');
            } else if (c > '~' || "<>&\"".indexOf(c) >= 0) {
                out.append("&#").append(c).append(';');
            } else {
                out.append((char) c);
            }
        });
        return out.toString();
    }
}
