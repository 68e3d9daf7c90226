package dtlab.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.RuleCheck;
import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.SweepVariants;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.export.font.TextMeasure;
import dtlab.export.handout.Handout;
import dtlab.export.still.PdfWriter;
import dtlab.export.still.PngWriter;
import dtlab.export.still.SvgWriter;
import dtlab.io.TextFiles;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import dtlab.io.capture.FrameStats;
import dtlab.io.document.CaptureFiles;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.document.LessonFolder;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.CancellationException;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a file holds, it is refused in words, or else it reads, runs, paints and saves unchanged. */
class FuzzTest {
    private static final List<String> EXPERIMENTS = Examples.names().stream()
            .map(Examples::load)
            .map(ExperimentWriter::yaml)
            .toList();

    private static final List<String> RULES = List.of(
            "start { vy = 720 }\nupdate { vy += -1800 * dt;  y += vy * dt }",
            "let speed = 3;\nfunction update(dt) {\n  this.x += speed * 0.5f // right\n}",
            "x = Mathf.Lerp(x, 100, 5 * Time.deltaTime)\ny *= Math.pow(0.9, step)",
            "timer -= dt\nif (timer <= 0) { x++; timer = 0.1 } else if (x > 3) y = x % 2 ? 1 : -1",
            "int n = 0;\nvoid FixedUpdate() { n += 3 / 2; }\nvoid Update() { x += Input.GetAxis(\"Horizontal\"); print(n); }",
            "update(time, delta) {\n  delta /= 1000\n  if (cursors.left.isDown) x -= delta ^ 2\n  console.log(`${x}`)\n}",
            "func _ready() { y = 1 }\nfunc _physics_process(d) -> void { x += d * Input.get_axis('a', 'd') }",
            "# chance\nif (random() < 0.1) x += 1 /* a frame */");

    private static final List<String> CAPTURES = List.of(
            "Application,ProcessID,SwapChainAddress,Runtime,Dropped,TimeInSeconds,msBetweenPresents\ngame.exe,1,0x1,DXGI,0,0.1,16.7\ndwm.exe,2,0x2,DXGI,0,0.1,8.1\ngame.exe,1,0x1,DXGI,1,0.2,33.4\n",
            "Application,ProcessID,SwapChainAddress,CPUBusy,CPUWait\n\"a, b.exe\",1,0x1,10.5,6.2\n\"a, b.exe\",1,0x1,NA,1\n",
            "os,cpu,gpu\nLinux,A,B\nfps,frametime,cpu_load,elapsed\n60,16.667,5,16667000\n50,20,5,36667000\n",
            "Frame, Time (ms)\n1, 0.000\n2, 16.700\n3, 33.400\n4, 80.100\n",
            "EVENTS,FrameTime,GPUTime\n,16.7,3\nload,40.25,3,1\nEVENTS,FrameTime,GPUTime\n[HasHeaderRowAtEnd],1,\"a\"b\"\n",
            "{\"Info\": {\"ProcessName\": \"game\"},\n\"Runs\": [\n{\"CaptureData\": {\"MsBetweenPresents\": [16.7, 20, 8.25]}}\n]}",
            "16.7\n16.7\n100\n",
            "n;length\n1;16,7\n2;1.020,5\n");

    @TempDir
    Path folder;

    @Test
    void spoiltExperiments() throws InterruptedException {
        Fuzz.run(80, dice -> dice.file(EXPERIMENTS), this::open);
    }

    @Test
    void inventedExperiments() throws InterruptedException {
        Fuzz.run(60, dice -> new Inventor(dice).experiment().getBytes(UTF_8), this::open);
    }

    @Test
    void rules() throws InterruptedException {
        Fuzz.run(
                150,
                dice -> dice.random().nextInt(3) == 0
                        ? new Inventor(dice).rule().getBytes(UTF_8)
                        : dice.file(RULES),
                input -> {
                    String source = TextFiles.decode(input);
                    Highlighter.of(source)
                            .forEach(span -> assertTrue(span.start() < span.end() && span.end() <= source.length()));
                    for (Text line : RuleCheck.of(source, CheckOptions.DEFAULT.withDuration(0.1), Progress.NONE)
                            .explanation()) {
                        assertFalse(
                                line.in(Lang.EN).isBlank() || line.in(Lang.ZH).isBlank());
                    }
                    Rule rule = Rule.parse(source);
                    Rule printed = Rule.parse(rule.tidySource());
                    assertEquals(
                            rule.script().withoutPositions(), printed.script().withoutPositions());
                    Experiment experiment =
                            Experiments.scene("free").with(Keys.RULE, rule).build();
                    assertEquals(experiment, ExperimentReader.parse(ExperimentWriter.yaml(experiment), "saved", null));
                });
    }

    @Test
    void captures() throws InterruptedException {
        Fuzz.run(300, dice -> dice.file(CAPTURES), input -> {
            Path file = Files.write(folder.resolve("game.csv"), input);
            var options = Captures.isCapture(file) && !Captures.columns(file).isEmpty()
                    ? new CaptureOptions("", Captures.columns(file).get(0), "ms")
                    : CaptureOptions.NONE;
            FrameStats stats = FrameStats.of(
                    Captures.read(file, options, share -> {}).chosen().frames());
            assertTrue(stats.mean() > 0 && Double.isFinite(stats.total()), stats::toString);
            Experiment experiment = ExperimentReader.parse("frames: game.csv", "replay", new CaptureFiles(folder));
            assertEquals(experiment, ExperimentReader.parse(ExperimentWriter.yaml(experiment), "saved", null));
        });
    }

    @Test
    void lessons() throws InterruptedException {
        Path page = Sample.write(folder, "en.md", "");
        var pages = List.of(
                Sample.PAGE,
                Sample.PAGE.replace(
                        "CLOSING",
                        "| a | b |\n|---|---|\n| *1* | [30](race.yaml#slow.frames) |\n\n1. `x`\n   > <b>[web](https://example.org)"));
        Fuzz.run(30, dice -> dice.file(pages), input -> {
            Lesson lesson =
                    Lesson.read(LessonFolder.under(Files.write(page, input)).get(0));
            LessonAudit.of(lesson)
                    .faults()
                    .forEach(fault -> assertFalse(fault.in(Lang.ZH).isBlank()));
            Handout.write(
                    lesson,
                    Lang.EN,
                    List.of(Handout.Kind.values()).get(input.length % 2),
                    folder.resolve("out.html"),
                    Progress.NONE);
        });
    }

    @Test
    void figures() throws IOException, InterruptedException {
        var figures = new ArrayList<byte[]>();
        for (int kind = 0; kind < 3; kind++) {
            // With nothing drawn, most damage falls on the parts that dtlab reads.
            figures.add(
                    still(kind, new Drawing(100, 10, surface -> {}), new FigureMetadata("", "", Lang.EN, Sample.RACE)));
        }
        Fuzz.run(
                400,
                dice -> {
                    byte[] good = dice.pick(figures);
                    byte[] bad = dice.random().nextBoolean()
                            ? dice.bytes(good)
                            : dice.text(List.of(new String(good, ISO_8859_1))).getBytes(ISO_8859_1);
                    return good[1] == 'P' && good[2] == 'N' && dice.random().nextBoolean() ? withRightSums(bad) : bad;
                },
                input -> {
                    Experiment experiment = ExperimentFiles.read(Files.write(folder.resolve("figure"), input));
                    assertEquals(experiment, ExperimentReader.parse(ExperimentWriter.yaml(experiment), "saved", null));
                });
    }

    /** Lets damage get past a PNG's checksums. */
    private static byte[] withRightSums(byte[] png) {
        ByteBuffer bytes = ByteBuffer.wrap(png);
        for (int at = 8;
                at + 12 <= png.length && Integer.toUnsignedLong(bytes.getInt(at)) <= png.length - at - 12;
                at += 12 + bytes.getInt(at)) {
            var sum = new CRC32();
            sum.update(png, at + 4, 4 + bytes.getInt(at));
            bytes.putInt(at + 8 + bytes.getInt(at), (int) sum.getValue());
        }
        return png;
    }

    private void open(byte[] input) throws IOException {
        Experiment experiment = ExperimentFiles.read(Files.write(folder.resolve("in.yaml"), input));
        assertEquals(
                experiment,
                assertDoesNotThrow(() -> ExperimentReader.parse(ExperimentWriter.yaml(experiment), "saved", null)));
        SweepPlan sweep = experiment.presentation().sweep();
        if (!isSmall(experiment)
                || (!sweep.isEmpty()
                        && SweepVariants.of(experiment, sweep, warning -> {}).size() > 8)) {
            return;
        }
        var options = FigureOptions.of(
                experiment,
                List.of(Preset.values()).get(input.length % 3),
                List.of(Lang.values()).get(input.length % 2));
        var figure = new Figure(experiment, options, TextMeasure.surface(), Progress.NONE);
        figure.at(0).painter().accept(TextMeasure.surface());
        figure.at(experiment.duration() / 3).painter().accept(TextMeasure.surface());
        Path file = Files.write(folder.resolve("figure"), still(input.length / 6 % 8, figure.still(), figure.stamp()));
        assertEquals(experiment, assertDoesNotThrow(() -> ExperimentFiles.read(file)));
    }

    /** Runs an experiment, but gives up on one that is allowed and takes long: the limits have their own tests. */
    private static boolean isSmall(Experiment experiment) {
        int[] reports = {0};
        try {
            Run run = Run.of(experiment, share -> {
                if (share == 0 || ++reports[0] > 5) {
                    throw new CancellationException();
                }
            });
            for (Recording lane : run.lanes()) {
                if (lane.frames() > 0) {
                    FrameArithmetic.of(lane, lane.frames())
                            .forEach(line -> assertFalse(line.in(Lang.EN).isBlank()));
                    assertDoesNotThrow(() -> lane.trace(lane.frames()));
                }
            }
            return run.duration() < 60;
        } catch (CancellationException e) {
            return false;
        }
    }

    private static byte[] still(int kind, Drawing drawing, FigureMetadata stamp) throws IOException {
        var out = new ByteArrayOutputStream();
        switch (kind) {
            case 0 -> PngWriter.write(drawing, 100, 100, stamp, out);
            case 1 -> PdfWriter.write(drawing, 100, stamp, out);
            default -> SvgWriter.write(drawing, 100, stamp, out);
        }
        return out.toByteArray();
    }
}
