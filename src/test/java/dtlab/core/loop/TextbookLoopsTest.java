package dtlab.core.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.loop.catalog.Loops;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the listing in each loop's class comment, and compares it with the loop. Times are exact in binary. */
class TextbookLoopsTest {
    private static final double STEP = 1.0 / 64;
    private static final LoopSettings SETTINGS =
            new LoopSettings(32, STEP, Double.POSITIVE_INFINITY, Callback.UPDATE, Map.of());

    private final double designFps = SETTINGS.designFps();
    private final double speed = 96;
    private final double pixelsPerFrame = 3;
    private final List<Double> steps = new ArrayList<>();
    private double accumulator;
    private double alpha = Double.NaN;
    private double x;

    private void perFrame(double dt) {
        x += pixelsPerFrame;
    }

    private void dtScaled(double dt) {
        x += speed * dt;
    }

    private void stepFactor(double dt) {
        double step = dt * designFps;
        x += pixelsPerFrame * step;
    }

    private void fixedStep(double dt) {
        accumulator += dt;
        while (accumulator >= STEP) {
            update(STEP);
            accumulator -= STEP;
        }
        render(accumulator / STEP);
    }

    private void semiFixed(double dt) {
        while (dt > 0) {
            double step = Math.min(dt, STEP);
            update(step);
            dt -= step;
        }
    }

    private void update(double step) {
        steps.add(step);
        x += speed * step;
    }

    private void render(double share) {
        alpha = share;
    }

    @ParameterizedTest
    @ValueSource(strings = {"per-frame", "dt-scaled", "step-factor", "fixed-step", "semi-fixed"})
    void aLoopDoesWhatItsListingSays(String name) throws IOException {
        LoopKind kind = Loops.named(name);
        String type = kind.getClass().getSimpleName();
        String method = Character.toLowerCase(type.charAt(0)) + type.substring(1);
        assertEquals(
                code(
                        "src/test/java/dtlab/core/loop/TextbookLoopsTest.java",
                        "void " + method + "\\(double dt\\) \\{(.*?)\\R    }"),
                code("src/main/java/dtlab/core/loop/" + type + ".java", "<pre>\\{@code(.*?)}</pre>"));

        DoubleConsumer listing = Map.<String, DoubleConsumer>of(
                        "perFrame", this::perFrame,
                        "dtScaled", this::dtScaled,
                        "stepFactor", this::stepFactor,
                        "fixedStep", this::fixedStep,
                        "semiFixed", this::semiFixed)
                .get(method);
        Loop loop = kind.create(SETTINGS);
        var frame = new FramePlan();
        double position = 0;
        for (int ticks : new Random(2).ints(500, 0, 100).toArray()) {
            steps.clear();
            listing.accept(ticks / 1024.0);
            frame.begin(ticks / 1024.0, Double.POSITIVE_INFINITY, 1);
            loop.plan(frame);
            var planned = new ArrayList<Double>();
            for (long i = 1; i <= frame.steps(); i++) {
                planned.add(i < frame.steps() ? frame.step() : frame.lastStep());
                position += speed * planned.get(planned.size() - 1);
            }
            assertEquals(x, position);
            assertEquals(alpha, frame.alpha());
            if (!steps.isEmpty()) {
                assertEquals(steps, planned);
            }
        }
    }

    /** The lines of a file that a pattern's group holds, without indentation or a comment's margin. */
    private static List<String> code(String file, String pattern) throws IOException {
        Matcher found = Pattern.compile(pattern, Pattern.DOTALL).matcher(Files.readString(Path.of(file)));
        assertTrue(found.find(), file + " has no " + pattern);
        return found.group(1)
                .lines()
                .map(line -> line.replaceFirst("^[ *]*", ""))
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
