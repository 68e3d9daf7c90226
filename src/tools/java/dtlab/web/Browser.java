package dtlab.web;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Headless Chromium, driven by real clicks, drags and keys. It is found on the PATH, started once for each JVM, and
 * ended with it. A selector is CSS, or XPath if it begins with a slash; an action waits for its element to be shown.
 */
public final class Browser {
    private static final long PATIENCE_NANOS = Long.getLong("dtlab.browser.seconds", 60) * 1_000_000_000L;
    private static final String ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

    /** Defines {@code all}: the elements of the first argument that are shown. */
    private static final String FIND = """
            const selector = arguments[0];
            let all = [];
            if (selector.startsWith('/')) {
              const found = document.evaluate(selector, document, null, XPathResult.ORDERED_NODE_ITERATOR_TYPE);
              for (let node = found.iterateNext(); node; node = found.iterateNext()) all.push(node);
            } else {
              all = [...document.querySelectorAll(selector)];
            }
            all = all.filter(each => each.checkVisibility({visibilityProperty: true}));
            """;

    private static Browser shared;

    private final Path home;
    private final WebDriver driver;
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();
    private final List<Object> startScripts = new ArrayList<>();
    private Path downloads;
    private boolean touch;

    private Browser() throws IOException {
        home = Files.createTempDirectory("dtlab-browser");
        var flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--disable-smooth-scrolling",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                "--user-data-dir=" + home.resolve("profile")));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox.
            flags.add("--no-sandbox");
        }
        driver = new WebDriver(
                onPath("chromedriver").orElseThrow(),
                Map.of(
                        "goog:chromeOptions",
                        Map.of(
                                "binary", chromium().orElseThrow().toString(),
                                "args", flags,
                                "perfLoggingPrefs", Map.of("enablePage", false)),
                        "goog:loggingPrefs",
                        Map.of("browser", "SEVERE", "performance", "INFO"),
                        "timeouts",
                        Map.of("script", 150_000)));
        Runtime.getRuntime().addShutdownHook(new Thread(this::quit));
    }

    public static boolean isInstalled() {
        return chromium().isPresent() && onPath("chromedriver").isPresent();
    }

    private static Optional<Path> chromium() {
        return onPath("chromium", "chromium-browser", "google-chrome", "chrome");
    }

    private static Optional<Path> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .flatMap(folder -> Arrays.stream(names)
                        .flatMap(name -> Stream.of(new File(folder, name), new File(folder, name + ".exe"))))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** The JVM's browser on a blank page: 1280 x 720, a mouse, English, light, and no storage for files or its last page. */
    public static synchronized Browser fresh() {
        try {
            if (shared == null) {
                shared = new Browser();
            }
            shared.reset();
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves the page, if there is one, so that it uses no more CPU time. */
    public static synchronized void rest() {
        if (shared != null) {
            shared.leave();
        }
    }

    private void leave() {
        top();
        Object origin = script("return location.origin");
        driver.post("/url", Map.of("url", "about:blank"));
        if (!"null".equals(origin)) {
            devTools("Storage.clearDataForOrigin", Map.of("origin", origin, "storageTypes", "local_storage"));
        }
    }

    private void reset() throws IOException {
        leave();
        startScripts.forEach(id -> devTools("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", id)));
        startScripts.clear();
        downloads = Files.createTempDirectory(home, "downloads");
        devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        size(1280, 720).dark(false).language("en-US").javaScript(true);
        consoleErrors();
        errors.clear();
        requests();
        requests.clear();
    }

    private void quit() {
        driver.close();
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            // The browser was still tidying its profile, which is in the system's temporary folder.
        }
    }

    /** A command of the Chrome DevTools Protocol. */
    public Map<?, ?> devTools(String command, Map<String, ?> arguments) {
        return (Map<?, ?>) driver.post("/goog/cdp/execute", Map.of("cmd", command, "params", arguments));
    }

    /** A window with a mouse. */
    public Browser size(int width, int height) {
        return screen(width, height, 1, false);
    }

    /** A phone or a tablet with two pixels to the point. Clicks and drags are then made with a finger. */
    public Browser touchScreen(int width, int height) {
        return screen(width, height, 2, true);
    }

    private Browser screen(int width, int height, int scale, boolean finger) {
        touch = finger;
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", scale, "mobile", finger));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", finger, "maxTouchPoints", 5));
        return this;
    }

    public Browser dark(boolean dark) {
        return media(dark, false);
    }

    public Browser media(boolean dark, boolean reducedMotion) {
        devTools(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"),
                                Map.of(
                                        "name",
                                        "prefers-reduced-motion",
                                        "value",
                                        reducedMotion ? "reduce" : "no-preference"))));
        return this;
    }

    /** Such as {@code zh-CN}, for the pages opened from now on. */
    public Browser language(String tag) {
        devTools(
                "Emulation.setUserAgentOverride",
                Map.of("userAgent", devTools("Browser.getVersion", Map.of()).get("userAgent"), "acceptLanguage", tag));
        return this;
    }

    public Browser javaScript(boolean allowed) {
        devTools("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
        return this;
    }

    /** Runs in each page and frame from now on, before its own scripts. */
    public Browser beforeEachPage(String script) {
        startScripts.add(devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script))
                .get("identifier"));
        return this;
    }

    /** Opens one of dtlab's pages, and waits until it has started. */
    public Browser open(Path page) {
        return open(page, "");
    }

    /** {@code fragment} is empty, or begins with #. */
    public Browser open(Path page, String fragment) {
        return visit(page.toUri() + fragment).awaitStart();
    }

    /** Loads any page anew. */
    public Browser visit(String address) {
        driver.post("/url", Map.of("url", "about:blank"));
        driver.post("/url", Map.of("url", address));
        return this;
    }

    public Browser reload() {
        driver.post("/refresh", Map.of());
        return this;
    }

    public Browser back() {
        driver.post("/back", Map.of());
        return this;
    }

    /** Waits for dtlab's script to start in the current page or frame. */
    public Browser awaitStart() {
        if (!await("document.documentElement.dataset.dtlab").equals("ready")) {
            throw new IllegalStateException("The page did not start: " + consoleErrors());
        }
        return this;
    }

    /** Turns to an iframe, until {@link #top}. */
    public Browser frame(String selector) {
        driver.post("/frame", Map.of("id", element(selector)));
        return this;
    }

    public Browser top() {
        driver.post("/frame", Collections.singletonMap("id", null));
        return this;
    }

    /** Runs the body of an async function. What it returns comes back as a Map, List, String, Double, Boolean or null. */
    public Object script(String body, Object... arguments) {
        return driver.post(
                "/execute/sync",
                Map.of(
                        "script",
                        "return (async function () {" + body + "\n}).apply(null, arguments)",
                        "args",
                        List.of(arguments)));
    }

    /** The value of a JavaScript expression, or of the promise that it gives. */
    public Object eval(String expression) {
        return script("return (" + expression + ")");
    }

    public double number(String expression) {
        return (Double) eval(expression);
    }

    /** JSON in the form that {@link #script} returns. */
    public static Object json(String text) {
        return WebDriver.parse(text);
    }

    /** Waits until an expression is truthy, and returns its value. */
    public Object await(String expression) {
        return await(expression, () -> Optional.ofNullable(script("return (await (" + expression + ")) || null")));
    }

    private <T> T await(String what, Supplier<Optional<T>> look) {
        long start = System.nanoTime();
        for (Optional<T> seen = look.get(); ; seen = look.get()) {
            if (seen.isPresent()) {
                return seen.get();
            }
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException("Waited in vain for " + what + "; console: " + consoleErrors());
            }
            LockSupport.parkNanos(40_000_000);
        }
    }

    /** Waits until the first element that is shown contains some words. */
    public Browser awaitText(String selector, String words) {
        await(
                "\"" + words + "\" in " + selector,
                () -> Optional.of(text(selector)).filter(text -> text.contains(words)));
        return this;
    }

    /** Waits until the page has been drawn twice more. */
    public Browser awaitFrames() {
        eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        return this;
    }

    private Object element(String selector) {
        return await(selector, () -> Optional.ofNullable(script(FIND + "return all[0]", selector)));
    }

    private String elementPath(String selector) {
        return "/element/" + ((Map<?, ?>) element(selector)).get(ELEMENT);
    }

    /** How many such elements are shown now. */
    public int count(String selector) {
        return ((Double) script(FIND + "return all.length", selector)).intValue();
    }

    /** The text of the first such element, or its value if it is a field. */
    public String text(String selector) {
        return (String) await(
                selector,
                () -> Optional.ofNullable(script(
                        FIND
                                + "return all[0] && (all[0].matches('input, textarea, select') ? all[0].value : all[0].innerText)",
                        selector)));
    }

    /** Fails if another element is in the way. */
    public Browser click(String selector) {
        if (touch) {
            return drag(selector, 0.5, 0.5, 0.5, 0.5);
        }
        driver.post(elementPath(selector) + "/click", Map.of());
        return this;
    }

    /** Clicks the button or link with exactly these words, or this label. */
    public Browser clickButton(String words) {
        return click("//*[self::button or self::a or self::summary][normalize-space()=\"" + words
                + "\" or @aria-label=\"" + words + "\"]");
    }

    /** Picks a menu's entry, counted from 1. */
    public Browser choose(String menu, int entry) {
        Object option = script("return arguments[0].options[arguments[1]]", element(menu), entry - 1);
        driver.post("/element/" + ((Map<?, ?>) option).get(ELEMENT) + "/click", Map.of());
        return this;
    }

    /** From one point of an element to another, each in shares of its width and height. */
    public Browser drag(String selector, double fromX, double fromY, double toX, double toY) {
        List<?> box = box(selector);
        var actions = new ArrayList<>(List.of(move(box, fromX, fromY), button("pointerDown")));
        for (int step = 1; step <= 4 && (fromX != toX || fromY != toY); step++) {
            actions.add(move(box, fromX + (toX - fromX) * step / 4, fromY + (toY - fromY) * step / 4));
        }
        actions.add(button("pointerUp"));
        return pointer(actions);
    }

    /** Keeps the middle of an element pressed for a while. */
    public Browser hold(String selector, int millis) {
        return pointer(List.of(
                move(box(selector), 0.5, 0.5),
                button("pointerDown"),
                Map.of("type", "pause", "duration", millis),
                button("pointerUp")));
    }

    private List<?> box(String selector) {
        return (List<?>) script("""
                arguments[0].scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
                const box = arguments[0].getBoundingClientRect();
                return [box.left, box.top, box.width, box.height];
                """, element(selector));
    }

    private static Map<String, ?> move(List<?> box, double x, double y) {
        return Map.of(
                "type",
                "pointerMove",
                "duration",
                0,
                "x",
                (int) ((Double) box.get(0) + x * (Double) box.get(2)),
                "y",
                (int) ((Double) box.get(1) + y * (Double) box.get(3)));
    }

    private static Map<String, ?> button(String type) {
        return Map.of("type", type, "button", 0);
    }

    private Browser pointer(List<? extends Map<String, ?>> actions) {
        String kind = touch ? "touch" : "mouse";
        return act(
                Map.of("type", "pointer", "id", kind, "parameters", Map.of("pointerType", kind), "actions", actions));
    }

    private Browser act(Map<String, ?> source) {
        driver.post("/actions", Map.of("actions", List.of(source)));
        return this;
    }

    private Browser keyboard(Stream<Map<String, String>> actions) {
        return act(Map.of("type", "key", "id", "keyboard", "actions", actions.toList()));
    }

    private static Map<String, String> key(String type, String key) {
        return Map.of("type", type, "value", key);
    }

    /** Presses each character or {@link Key} in turn, wherever the focus is. */
    public Browser keys(String keys) {
        return keyboard(keys.codePoints()
                .mapToObj(Character::toString)
                .flatMap(key -> Stream.of(key("keyDown", key), key("keyUp", key))));
    }

    public Browser keyDown(String key) {
        return keyboard(Stream.of(key("keyDown", key)));
    }

    public Browser keyUp(String key) {
        return keyboard(Stream.of(key("keyUp", key)));
    }

    /** Clicks a field, selects all of it, and puts a text in its place, as pasting does. */
    public Browser replaceText(String selector, String text) {
        click(selector);
        script("document.activeElement.select()");
        devTools("Input.insertText", Map.of("text", text));
        return this;
    }

    /** Gives a file to an {@code <input type="file">}, which may be hidden. */
    public Browser upload(String css, Path file) {
        var input = (Map<?, ?>) driver.post("/element", Map.of("using", "css selector", "value", css));
        driver.post(
                "/element/" + input.get(ELEMENT) + "/value",
                Map.of("text", file.toAbsolutePath().toString()));
        return this;
    }

    /** Waits for a download, and moves it into a folder. */
    public Path download(Path folder) {
        File file = await(
                "a download",
                () -> Arrays.stream(downloads.toFile().listFiles())
                        .filter(each -> each.length() > 0 && !each.getName().matches("\\..*|.*\\.crdownload"))
                        .findFirst());
        try {
            return Files.move(file.toPath(), folder.resolve(file.getName()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the window shows, as a PNG. */
    public byte[] screenshot() {
        return Base64.getDecoder().decode((String) driver.get("/screenshot"));
    }

    public Browser screenshot(Path png) {
        try {
            Files.write(png, screenshot());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Uncaught errors, breaches of the page's policy and calls of {@code console.error}, since {@link #fresh}. */
    public List<String> consoleErrors() {
        errors.addAll(log("browser"));
        return List.copyOf(errors);
    }

    /** The addresses that were asked for since {@link #fresh}, those of the pages too. A data or blob URI is no request. */
    public List<String> requests() {
        for (String entry : log("performance")) {
            var event = (Map<?, ?>) ((Map<?, ?>) json(entry)).get("message");
            if (event.get("method").equals("Network.requestWillBeSent")) {
                var address = (String) ((Map<?, ?>) ((Map<?, ?>) event.get("params")).get("request")).get("url");
                if (!address.matches("(?s)(data|blob|about|chrome[\\w-]*):.*")) {
                    requests.add(address);
                }
            }
        }
        return List.copyOf(requests);
    }

    private List<String> log(String type) {
        return ((List<?>) driver.post("/se/log", Map.of("type", type)))
                .stream()
                        .map(entry -> (String) ((Map<?, ?>) entry).get("message"))
                        .toList();
    }
}
