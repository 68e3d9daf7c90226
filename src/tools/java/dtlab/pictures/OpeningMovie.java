package dtlab.pictures;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Movie;
import dtlab.core.draw.surface.Palette;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.time.Pacing;
import dtlab.core.time.Stall;
import dtlab.export.movie.GifWriter;
import dtlab.window.Fx;
import dtlab.window.export.Screenshot;
import dtlab.window.model.WindowContext;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The README's moving picture of the real window: one jump, the frame rate dragged up, and a stall. */
final class OpeningMovie {
    /** Each of the three parts lasts this long, in seconds. */
    private static final double PART = 3;

    private static final int SHOTS_PER_SECOND = 25;

    /** The frame rate is dragged for this long before its run starts. */
    private static final double DRAG = 1.2;

    /** The runs are played at this speed. */
    private static final double SPEED = 0.7;

    private final WindowContext context;
    private final Experiment opening = Examples.load(Examples.OPENING);
    private List<Object> shown = List.of();
    private BufferedImage shot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    private OpeningMovie(WindowContext context) {
        this.context = context;
    }

    static void write(WindowContext context, Path file) throws IOException {
        var movie = new OpeningMovie(context);
        Palette palette = Palette.LIGHT;
        var colours = new ArrayList<>(List.of(
                palette.panel(),
                palette.sky(),
                palette.page(),
                palette.ink(),
                palette.accent(),
                palette.bad(),
                palette.ground()));
        colours.addAll(palette.lanes().subList(0, movie.opening.lanes().size()));
        try (OutputStream out = Files.newOutputStream(file)) {
            GifWriter.write(
                    new Movie(3 * PART, movie::at, colours),
                    (int) context.stage().getScene().getWidth(),
                    Progress.NONE,
                    out);
        }
    }

    private Drawing at(double seconds) {
        double time = Math.floor(seconds * SHOTS_PER_SECOND) / SHOTS_PER_SECOND;
        if (time < PART) {
            return shoot(opening, time * SPEED);
        } else if (time < 2 * PART) {
            SliderSetting fps = SliderSetting.FPS;
            double dragged = Math.min(1, (time - PART) / DRAG);
            double rate =
                    fps.stops().get((int) Math.round(fps.stopOf(15) + dragged * (fps.stopOf(120) - fps.stopOf(15))));
            return shoot(
                    opening.with(Keys.PACING, Pacing.Rate.of(rate)),
                    dragged < 1 ? opening.duration() : (time - PART - DRAG) * SPEED);
        }
        return shoot(opening.with(Keys.STALLS, List.of(new Stall(0.3, 0.25))), (time - 2 * PART) * SPEED);
    }

    private Drawing shoot(Experiment experiment, double playhead) {
        List<Object> wanted = List.of(experiment, Math.min(playhead, experiment.duration()));
        if (!wanted.equals(shown)) {
            shown = wanted;
            Session session = context.session();
            Fx.run(() -> {
                session.playback().playing().set(false);
                session.edit(before -> experiment);
                session.seekWhenReady(playhead);
            });
            do {
                Fx.pulseRate(0, 0.06);
            } while (Fx.call(() -> session.recompute().isBusy()));
            shot = Fx.call(() -> Screenshot.of(context.stage().getScene().snapshot(null)));
        }
        return drawing(shot);
    }

    /** The GIF writer takes drawings, so each run of equal pixels becomes a rectangle. */
    private static Drawing drawing(BufferedImage image) {
        int width = image.getWidth();
        return new Drawing(width, image.getHeight(), surface -> {
            int[] row = new int[width];
            for (int y = 0; y < image.getHeight(); y++) {
                image.getRGB(0, y, width, 1, row, 0, width);
                for (int from = 0, x = 1; x <= width; x++) {
                    if (x == width || row[x] != row[from]) {
                        surface.fillRect(from, y, x - from, 1, row[from]);
                        from = x;
                    }
                }
            }
        });
    }
}
