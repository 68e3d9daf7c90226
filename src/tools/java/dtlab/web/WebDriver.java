package dtlab.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One session of the W3C WebDriver protocol, with a chromedriver that it starts on the loopback address. Selenium would
 * do the same, but brings a manager that downloads browsers and reports its use.
 */
final class WebDriver implements AutoCloseable {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
    private static final int TIMEOUT_MILLIS = 180_000;

    private final Process driver;
    private final String session;

    WebDriver(Path program, Map<String, Object> capabilities) throws IOException {
        driver = new ProcessBuilder(program.toString(), "--port=0")
                .redirectErrorStream(true)
                .start();
        try {
            String sessions = "http://127.0.0.1:" + port() + "/session";
            var created =
                    (Map<?, ?>) send("POST", sessions, Map.of("capabilities", Map.of("alwaysMatch", capabilities)));
            session = sessions + "/" + created.get("sessionId");
        } catch (IOException | RuntimeException e) {
            end();
            throw e;
        }
    }

    private String port() throws IOException {
        BufferedReader lines = driver.inputReader(StandardCharsets.UTF_8);
        var said = new StringBuilder();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Matcher started = STARTED.matcher(line);
            if (started.find()) {
                var drain = new Thread(() -> discard(lines));
                drain.setDaemon(true);
                drain.start();
                return started.group(1);
            }
            said.append(line).append('\n');
        }
        throw new IOException("chromedriver did not start:\n" + said);
    }

    private static void discard(BufferedReader lines) {
        try {
            lines.transferTo(Writer.nullWriter());
        } catch (IOException e) {
            // The driver has ended.
        }
    }

    Object get(String command) {
        return send("GET", session + command, null);
    }

    Object post(String command, Map<String, ?> arguments) {
        return send("POST", session + command, arguments);
    }

    private static Object send(String method, String address, Map<String, ?> body) {
        try {
            var connection = (HttpURLConnection) URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
            connection.setRequestMethod(method);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            if (body != null) {
                connection.setDoOutput(true);
                connection.setRequestProperty("Content-Type", "application/json; charset=utf-8");
                try (JsonGenerator json = JSON.createGenerator(connection.getOutputStream())) {
                    write(json, body);
                }
            }
            boolean failed = connection.getResponseCode() >= 400;
            try (InputStream in = failed ? connection.getErrorStream() : connection.getInputStream()) {
                Object value = ((Map<?, ?>) parse(new String(in.readAllBytes(), StandardCharsets.UTF_8))).get("value");
                if (failed) {
                    throw new IllegalStateException(String.valueOf(((Map<?, ?>) value).get("message")));
                }
                return value;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    static Object parse(String text) {
        try (JsonParser json = JSON.createParser(text)) {
            json.nextToken();
            return read(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object read(JsonParser json) throws IOException {
        switch (json.currentToken()) {
            case START_OBJECT -> {
                var map = new LinkedHashMap<String, Object>();
                while (json.nextToken() != JsonToken.END_OBJECT) {
                    String name = json.currentName();
                    json.nextToken();
                    map.put(name, read(json));
                }
                return map;
            }
            case START_ARRAY -> {
                var list = new ArrayList<Object>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    list.add(read(json));
                }
                return list;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                return json.getDoubleValue();
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return json.getBooleanValue();
            }
            default -> {
                return json.getValueAsString();
            }
        }
    }

    @Override
    public void close() {
        try {
            send("DELETE", session, null);
        } finally {
            end();
        }
    }

    private void end() {
        driver.descendants().forEach(ProcessHandle::destroy);
        driver.destroy();
    }
}
