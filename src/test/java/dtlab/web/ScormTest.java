package dtlab.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dtlab.core.lesson.Sample;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** A SCORM package in the run-time of npm's scorm-again, which checks each value against the standard. */
@BrowserTests
@EnabledIfEnvironmentVariable(
        named = ScormTest.RUN_TIME,
        matches = ".+",
        disabledReason = "DTLAB_SCORM_AGAIN does not name scorm-again's dist/scorm12.js")
class ScormTest {
    static final String RUN_TIME = "DTLAB_SCORM_AGAIN";

    /** {@code kept} is what was last committed, and {@code refused} lists the calls that failed. */
    private static final String LMS = """
   <!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="scorm12.js"></script>
   <body style="margin: 0"><script>
   var refused = [], kept = {core: {score: {}}};
   function launch(cmi, address) {
     window.API = new Scorm12API({logLevel: 5});
     API.loadFromJSON({cmi: cmi});
     for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
       const call = API[name].bind(API);
       API[name] = (...given) => {
         const answer = call(...given);
         if (API.LMSGetLastError() != '0') refused.push(name + ' ' + given);
         if (name == 'LMSCommit') kept = JSON.parse(JSON.stringify(API.cmi));
         return answer;
       };
     }
     if (address) document.body.append(Object.assign(document.createElement('iframe'), {src: address, width: 1200, height: 700}));
   }
   </script>""";

    private static HttpServer server;
    private final Browser browser = Browser.fresh();

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        Sample.write(folder.resolve("race"), "en.md", Sample.PAGE);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        try (var zip = new ZipFile(
                Pages.scorm(folder, folder.resolve("race").toString()).toFile())) {
            serve(
                    "/index.html",
                    new String(zip.getInputStream(zip.getEntry("index.html")).readAllBytes(), StandardCharsets.UTF_8));
        }
        serve("/scorm12.js", Files.readString(Path.of(System.getenv(RUN_TIME))));
        serve("/lms.html", LMS);
        serve(
                "/between.html",
                "<iframe width=1150 height=650 src='" + address("127.0.0.1", "index.html") + "'></iframe>");
        server.start();
    }

    private static void serve(String path, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        server.createContext(path, exchange -> {
            exchange.getResponseHeaders().set("Content-Type", path.endsWith(".js") ? "text/javascript" : "text/html");
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        });
    }

    @AfterAll
    static void stop() {
        server.stop(0);
    }

    private static String address(String host, String file) {
        return "http://" + host + ":" + server.getAddress().getPort() + "/" + file;
    }

    private void launch(String student, String suspendData, String page) {
        browser.top()
                .visit(address("127.0.0.1", "lms.html"))
                .script(
                        "launch(arguments[0], arguments[1])",
                        Map.of(
                                "core",
                                Map.of("student_id", student, "student_name", student + ", 李"),
                                "suspend_data",
                                suspendData),
                        page);
    }

    private void enter(String student, String suspendData) {
        launch(student, suspendData, "index.html");
        browser.frame("iframe").awaitStart();
    }

    @Test
    void reportsAndResumesForEachStudentAlone() {
        enter("ann", "");
        browser.click(".lesson-list [value=race]").click(".choice[value=B]").await("top.kept.core.score.raw == '50'");
        assertEquals("incomplete", browser.eval("top.kept.core.lesson_status"));
        browser.choose(".steps", 2)
                .replaceText("[name=fps-field]", "77")
                .keys(Key.ENTER)
                .awaitText(".task-done", "Task done");
        browser.top().script("document.querySelector('iframe').src = 'about:blank'");
        browser.await("API.isTerminated()");
        assertEquals(
                List.of("completed", "100", "0", "100", "race:2", "suspend"),
                browser.eval(
                        "(core => [core.lesson_status, core.score.raw, core.score.min, core.score.max, core.lesson_location, core.exit])(kept.core)"));
        assertTrue(((String) browser.eval("kept.core.session_time")).matches("00:\\d\\d:\\d\\d"));
        assertEquals(List.of(), browser.eval("refused"));
        var suspendData = (String) browser.eval("kept.suspend_data");

        enter("bo", "");
        browser.awaitText(".course-score", "0/2").await("top.kept.core.score.raw == '0'");

        browser.script("localStorage.clear()");
        enter("ann", suspendData);
        browser.awaitText(".course-score", "2/2").click(".continue").awaitText(".task-done", "Task done");
        assertEquals("77", browser.text("[name=fps-field]"));
        assertEquals("ann, 李", browser.click(".score").text(".student-name"));
        assertEquals("100", browser.eval("top.kept.core.score.raw"));
        assertEquals(List.of(), browser.consoleErrors());
    }

    @Test
    void findsTheApiBeyondAnotherOriginAndInTheOpener() {
        launch("ann", "", address("localhost", "between.html"));
        assertEquals("incomplete", browser.await("kept.core.lesson_status"));

        launch("ann", "", "");
        browser.script("window.popup = open('index.html')");
        assertEquals("incomplete", browser.await("kept.core.lesson_status"));
        browser.script("popup.close()");
        browser.await("API.isTerminated()");
    }

    @Test
    void withNoApiItIsAPlainSite() {
        browser.visit(address("127.0.0.1", "index.html#lessons"))
                .awaitStart()
                .awaitText(".where-kept", "No course site");
        browser.click(".lesson-list [value=race]").click(".choice[value=B]").awaitText(".score", "1/2");
    }
}
