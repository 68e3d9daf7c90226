package dtlab.bench;

import dtlab.core.text.Numbers;
import dtlab.web.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times the opening example as a live figure against an empty animated canvas, in the same headless Chromium. */
public final class WebBenchmark {
    private static final int ROUNDS = 5;
    private static final int MOVES = 200;

    private static final String EMPTY_PAGE = """
            <!doctype html><body style="margin: 0"><div class="lane"><canvas width="1280" height="700"></canvas></div><script>
            const pen = document.querySelector('canvas').getContext('2d');
            requestAnimationFrame(function frame(now) {
              pen.clearRect(0, 0, 1280, 700);
              pen.fillRect(now / 4 % 1280, 300, 30, 30);
              requestAnimationFrame(frame);
            });
            </script>""";

    /** Notes each drawing on a lane. The first picture is up once the frame that holds it has been drawn. */
    private static final String WATCH = """
            const fillRect = CanvasRenderingContext2D.prototype.fillRect;
            window.watchLanes = heard => {
              CanvasRenderingContext2D.prototype.fillRect = function (...box) {
                fillRect.apply(this, box);
                if (this.canvas.closest('.lane')) {
                  CanvasRenderingContext2D.prototype.fillRect = fillRect;
                  const channel = new MessageChannel();
                  channel.port1.onmessage = () => heard(performance.now());
                  channel.port2.postMessage(0);
                }
              };
            };
            watchLanes(now => window.firstPicture = now);""";

    /** The run rests between its passes, which would be too easy, so it is sent back to its start instead. */
    private static final String FRAME_RATE = """
            const next = () => new Promise(requestAnimationFrame);
            const start = await next();
            let frames = 0, now = start, pass = -Infinity;
            while (now - start < 3000) {
              if (window.dtlab && now - pass > 750) {
                pass = now;
                document.querySelector('[name=restart]').click();
              }
              now = await next();
              frames++;
            }
            return frames / (now - start) * 1000;""";

    /** Moves come at all points between two frames, and each is timed until its lanes have been drawn. */
    private static final String SLIDER = """
            await dtlab.pause();
            await dtlab.seek(0.5);
            const slider = document.querySelector('input[name=fps]');
            const waits = [];
            for (let move = 0; move < arguments[0]; move++) {
              await new Promise(done => setTimeout(done, 40 + move % 17));
              const start = performance.now();
              const drawn = new Promise(watchLanes);
              slider.value = 11 + Math.abs(move % 60 - 30);
              slider.dispatchEvent(new Event('input', {bubbles: true}));
              waits.push(await drawn - start);
            }
            return waits;""";

    private WebBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (!Browser.isInstalled()) {
            System.out.println("Skipped: Chromium and chromedriver are not on the PATH.");
            return;
        }
        Path folder = Files.createTempDirectory("dtlab-web");
        Path empty = Files.writeString(folder.resolve("empty.html"), EMPTY_PAGE);
        Path figure = folder.resolve("figure.html");
        try {
            FigureBenchmark.seconds(
                    List.of("-cp", System.getProperty("java.class.path"), "dtlab.cli.Main"),
                    "render",
                    "one-jump",
                    "-o",
                    figure.toString());
            measure(Browser.fresh().beforeEachPage(WATCH), empty, figure);
        } finally {
            Files.deleteIfExists(figure);
            Files.delete(empty);
            Files.delete(folder);
        }
    }

    private static void measure(Browser browser, Path empty, Path figure) {
        List<Path> pages = List.of(empty, figure);
        double[][] starts = new double[2][ROUNDS];
        double[][] rates = new double[2][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int page = 0; page < 2; page++) {
                starts[page][round] =
                        (Double) browser.visit(pages.get(page).toUri().toString())
                                        .await("window.firstPicture")
                                / 1000;
                rates[page][round] = (Double) browser.script(FRAME_RATE);
            }
        }
        double emptyRate = median(rates[0]);
        Benchmarks.atLeast(
                "Frame rate, against an empty animated canvas",
                median(rates[1]) / emptyRate,
                0.9,
                Numbers.fixed(median(rates[1]), 1) + " against " + Numbers.fixed(emptyRate, 1) + " FPS");
        double[] waits = ((List<?>) browser.script(SLIDER, MOVES))
                .stream().mapToDouble(millis -> (Double) millis / 1000).toArray();
        double slow = Benchmarks.percentile(waits, 0.99);
        Benchmarks.atMost(
                "Slider move to new picture, 99th percentile, in frames",
                slow * emptyRate,
                2,
                Benchmarks.millis(slow) + "; median " + Benchmarks.millis(median(waits)));
        Benchmarks.atMost(
                "First picture, in seconds after the empty page's",
                median(starts[1]) - median(starts[0]),
                1,
                Benchmarks.millis(median(starts[1])) + " against " + Benchmarks.millis(median(starts[0])));
    }

    private static double median(double[] samples) {
        return Benchmarks.percentile(samples, 0.5);
    }
}
