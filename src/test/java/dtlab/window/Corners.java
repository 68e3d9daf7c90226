package dtlab.window;

import dtlab.bench.Benchmarks;
import dtlab.core.format.Examples;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.window.model.Answers;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Slider;
import javafx.stage.Stage;

/** Puts the window's four sliders in each of their 16 corners, with a stall in the run, on every example. */
public final class Corners {
    private final WindowContext context;
    private final Watch watch;

    /** The corners that were refused, or whose run never came on show. */
    final List<String> misses = new ArrayList<>();

    private int visited;
    private double slowest;
    private String slowestName = "";

    Corners(WindowContext context, Watch watch) {
        this.context = context;
        this.watch = watch;
    }

    public static void main(String[] args) throws IOException {
        Fx.startOffScreen();
        Path home = Files.createTempDirectory("dtlab-corners");
        WindowContext context = Fx.call(() -> WindowContext.open(
                new Stage(), LaunchOptions.plain(Lang.EN, false), home, (stage, words) -> new Answers()));
        boolean passed;
        try (var watch = new Watch(context)) {
            Fx.run(() -> new MainWindow(context).show());
            var corners = new Corners(context, watch);
            Examples.names().forEach(corners::visit);
            corners.misses.forEach(System.out::println);
            int failures = corners.misses.size() + watch.faults().size();
            Benchmarks.atMost(
                    "refusals, exceptions and freezes in " + corners.visited + " corners",
                    failures,
                    0,
                    "heap limit " + (Runtime.getRuntime().maxMemory() >> 20) + " MB; slowest "
                            + Benchmarks.millis(corners.slowest) + ", " + corners.slowestName);
            passed = failures == 0;
        }
        Fx.exit(home, passed);
    }

    void visit(String example) {
        Session session = context.session();
        watch.event(() -> {
            session.open(Examples.load(example), null);
            session.playback().playing().set(false);
            session.stalls().inject();
            return example;
        });
        for (int step = 0; step < 16; step++) {
            // A Gray code moves one slider at a time.
            int corner = step ^ (step >> 1);
            long start = System.nanoTime();
            String name = watch.event(() -> example + " " + moveTo(corner));
            while (Fx.call(() -> session.recompute().isBusy())) {
                Fx.pulseRate(0, 0);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (seconds > slowest) {
                slowest = seconds;
                slowestName = name;
            }
            for (double share : new double[] {0.5, 1}) {
                watch.event(() -> {
                    session.playback().seek(share * session.playback().duration());
                    return "seek " + share;
                });
                Fx.pulseRate(0, 0);
            }
            Fx.run(() -> {
                if (session.notice().get().isError()
                        || !session.prepared().get().run().experiment().equals(session.experiment())) {
                    misses.add(name + ": " + session.notice().get().words().in(Lang.EN));
                }
            });
            visited++;
        }
    }

    private List<String> moveTo(int corner) {
        var values = new ArrayList<String>();
        for (SliderSetting dial : SliderSetting.values()) {
            var slider = (Slider) context.stage().getScene().lookup("#" + dial.id() + "-slider");
            boolean high = (corner >> values.size() & 1) == 1;
            double wanted = dial.stops().get(high ? dial.stops().size() - 1 : 0);
            if (dial.read(context.session()) != wanted) {
                // A slider that shows its end for a value beyond it has to be moved first.
                slider.setValue(1);
                slider.setValue(high ? slider.getMax() : 0);
            }
            if (dial.read(context.session()) != wanted) {
                misses.add(dial.id() + " did not reach " + wanted);
            }
            values.add(dial.id() + " " + dial.show(wanted).in(Lang.EN));
        }
        return values;
    }
}
