package dtlab.window;

import dtlab.bench.Benchmarks;
import dtlab.core.format.Examples;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.widgets.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Slider;
import javafx.stage.Stage;

/** Tries every example, with a stall added, at all 16 combinations of the four sliders' ends (the "corners"). */
public final class SliderCorners {
    private final WindowContext context;
    private final FaultMonitor monitor;

    /** The corners that were refused, or whose run was never shown. */
    final List<String> misses = new ArrayList<>();

    private int visited;
    private double slowest;
    private String slowestName = "";

    SliderCorners(WindowContext context, FaultMonitor monitor) {
        this.context = context;
        this.monitor = monitor;
    }

    public static void main(String[] args) throws IOException {
        Fx.startOffScreen();
        Path home = Files.createTempDirectory("dtlab-corners");
        WindowContext context =
                Fx.call(() -> WindowContext.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, Dialogs::new));
        boolean passed;
        try (var monitor = new FaultMonitor(context)) {
            Fx.run(() -> new MainWindow(context).show());
            var corners = new SliderCorners(context, monitor);
            Examples.names().forEach(corners::visit);
            corners.misses.forEach(System.out::println);
            int failures = corners.misses.size() + monitor.faults().size();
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
        monitor.event(() -> {
            session.open(Examples.load(example), null);
            session.playback().playing().set(false);
            session.stalls().inject();
            return example;
        });
        for (int step = 0; step < 16; step++) {
            // A Gray code moves one slider at a time.
            int corner = step ^ (step >> 1);
            long start = System.nanoTime();
            String name = monitor.event(() -> example + " " + moveTo(corner));
            while (Fx.call(() -> session.recompute().isBusy())) {
                Fx.pulseRate(0, 0);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (seconds > slowest) {
                slowest = seconds;
                slowestName = name;
            }
            for (double share : new double[] {0.5, 1}) {
                monitor.event(() -> {
                    session.playback().playing().set(false);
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
        for (SliderSetting setting : SliderSetting.values()) {
            var slider = (Slider) context.stage().getScene().lookup("#" + setting.id() + "-slider");
            boolean high = (corner >> values.size() & 1) == 1;
            double wanted = setting.stops().get(high ? setting.stops().size() - 1 : 0);
            if (slider == null) {
                // A game's bar stands in the sliders' place.
                setting.write(context.session(), wanted);
            } else if (setting.read(context.session()) != wanted) {
                // A slider that shows its end for a value beyond it has to be moved first.
                slider.setValue(1);
                slider.setValue(high ? slider.getMax() : 0);
            }
            if (setting.read(context.session()) != wanted) {
                misses.add(setting.id() + " did not reach " + wanted);
            }
            values.add(setting.id() + " " + setting.show(wanted).in(Lang.EN));
        }
        return values;
    }
}
