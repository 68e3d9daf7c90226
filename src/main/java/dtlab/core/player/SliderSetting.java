package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.Times;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.text.Unicode;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * What one of the four sliders can be set to. It moves from stop to stop, so the usual values are hit exactly and the
 * label is always the value used; its field takes anything in between. Values are in the unit shown.
 */
public enum SliderSetting {
    FPS(
            "fps", "FPS", 5, 240, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 25, 26, 28, 30, 32, 35, 38,
            40, 42, 45, 48, 50, 55, 60, 65, 72, 75, 80, 90, 100, 110, 120, 130, 144, 165, 180, 200, 220, 240),
    CLAMP(
            "clamp",
            "ms",
            1,
            250,
            1,
            2,
            3,
            4,
            5,
            6,
            7,
            8,
            10,
            12,
            14,
            1000 / 60.0,
            20,
            22,
            25,
            30,
            1000 / 30.0,
            36,
            40,
            45,
            50,
            55,
            60,
            1000 / 15.0,
            75,
            85,
            100,
            125,
            150,
            175,
            200,
            225,
            250,
            Double.POSITIVE_INFINITY),
    TIME_SCALE(
            "timeScale",
            "×",
            0,
            4,
            0,
            0.05,
            0.1,
            0.15,
            0.2,
            0.25,
            0.3,
            0.4,
            0.5,
            0.6,
            0.7,
            0.75,
            0.8,
            0.9,
            1,
            1.1,
            1.25,
            1.5,
            1.75,
            2,
            2.25,
            2.5,
            3,
            3.5,
            4),
    STALL(
            "stall", "ms", 1, 30_000, 20, 30, 40, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600, 750, 1000, 1500,
            2000, 3000, 4000, 5000, 6000, 8000, 10_000, 12_000, 15_000, 20_000, 25_000, 30_000);

    private final String id;
    private final String unit;
    private final double min;
    private final double max;

    @SuppressWarnings("ImmutableEnumChecker") // made by Stream.toList
    private final List<Double> stops;

    SliderSetting(String id, String unit, double min, double max, double... stops) {
        this.id = id;
        this.unit = unit;

        this.min = min;
        this.max = max;
        this.stops = Arrays.stream(stops).boxed().toList();
    }

    public String id() {
        return id;
    }

    public Text title() {
        return Message.of("ui.dial." + id);
    }

    public String unit() {
        return unit;
    }

    public List<Double> stops() {
        return stops;
    }

    /** The stop at or just below a value. */
    public int stopOf(double value) {
        return Math.max(
                0,
                (int) stops.stream().filter(stop -> stop <= value * (1 + 1e-9)).count() - 1);
    }

    /** The value in force at the start; NaN where the frames are a list. */
    public double read(Session session) {
        Settings top = session.experiment().top();
        return switch (this) {
            case FPS ->
                top.get(Keys.PACING) instanceof Pacing.Rate rate ? rate.fps().at(0) : Double.NaN;
            case CLAMP -> top.get(Keys.CLAMP).at(0) * 1000;
            case TIME_SCALE -> top.get(Keys.TIME_SCALE).at(0);
            case STALL -> session.stalls().length().get() * 1000;
        };
    }

    /** Sets the value, and sees to it that the change shows. */
    public void write(Session session, double value) {
        switch (this) {
            case FPS -> session.edit(experiment -> experiment.with(Keys.PACING, Pacing.Rate.of(value)), this);
            case CLAMP -> writeClamp(session, value);
            case TIME_SCALE -> session.edit(experiment -> OneShot.withTimeScale(experiment, value), this);
            case STALL -> session.stalls().resize(seconds(value));
        }
        if (!session.isLive()) {
            showEffect(session);
        }
    }

    /** A clamp that cuts nothing shows nothing, so a one-shot scene gets a stall for it. A lesson's stays as it was set. */
    private void writeClamp(Session session, double millis) {
        if (Double.isInfinite(millis)) {
            session.edit(experiment -> experiment.withTop(experiment.top().without(Keys.CLAMP)), this);
            return;
        }
        session.edit(experiment -> experiment.with(Keys.CLAMP, Schedule.constant(seconds(millis))), this);
        if (OneShot.is(session.experiment())
                && !session.isLive()
                && !session.inLesson().get()
                && millis * FPS.read(session) > 1000 - 1e-6) {
            session.stalls().addIfNone(this);
        }
    }

    /** Slow motion can be seen only in motion, and the other changes only once the playhead has passed them. */
    private void showEffect(Session session) {
        Playback playback = session.playback();
        boolean playing = playback.playing().get();
        boolean oneShot = OneShot.is(session.experiment());
        if (this == TIME_SCALE) {
            if (playing || (oneShot && !playback.reducedMotion().get())) {
                if (playback.atEnd()) {
                    playback.restart();
                }
                playback.playing().set(true);
            }
        } else if (oneShot && !playing) {
            double frame = 1 / FPS.read(session);
            double firstSeen = frame + (this == FPS ? 0 : session.stalls().lastEnd());
            if (playback.now() < firstSeen - 1e-9) {
                session.seekWhenReady(Double.MAX_VALUE);
            }
        }
    }

    /** 66.66… ms becomes the very double that 1/15 is in a file. */
    private static double seconds(double millis) {
        double rate = Math.rint(1000 / millis);
        return Math.abs(rate * millis - 1000) < 1e-9 ? 1 / rate : millis / 1000;
    }

    /** Why the slider may not do what is expected; empty if it will. */
    public Text caveat(Session session) {
        Experiment experiment = session.experiment();
        Key<?> key = switch (this) {
            case FPS -> Keys.PACING;
            case CLAMP -> Keys.CLAMP;
            case TIME_SCALE -> Keys.TIME_SCALE;
            case STALL -> Keys.STALLS;
        };
        Object value = experiment.top().get(key);
        if (!experiment.reaches(key)) {
            return this == STALL ? Text.EMPTY : Message.of("ui.dial.unused");
        }
        if (value instanceof Pacing && !(value instanceof Pacing.Rate)) {
            return Message.of("ui.dial.listed");
        }
        Object schedule = value instanceof Pacing.Rate rate ? rate.fps() : value;
        return schedule instanceof Schedule changes && !changes.isConstant()
                ? Message.of("ui.dial.scheduled")
                : Text.EMPTY;
    }

    public Text show(double value) {
        if (Double.isNaN(value)) {
            return Text.of("–");
        }
        return Double.isInfinite(value)
                ? Message.of("ui.dial.off")
                : Text.of(Numbers.significant(value, this == FPS ? 5 : 3));
    }

    /** Reads what was typed: a number in the unit shown, or a time with a unit of its own, such as 1/15 or 8s. */
    public double parse(String typed) {
        String text = Unicode.nfkc(typed).strip().toLowerCase(Locale.ROOT).replace('。', '.');
        if (this == CLAMP
                && (text.isEmpty()
                        || Arrays.stream(Lang.values())
                                .anyMatch(lang ->
                                        Message.of("ui.dial.off").in(lang).equals(text)))) {
            return Double.POSITIVE_INFINITY;
        }
        String bare = unit.equals("ms") ? text : text.replaceFirst("\\s*(fps|hz|x|×)$", "");
        double value;
        try {
            boolean isTime = unit.equals("ms") && !bare.matches("[0-9.]+");
            value = Times.parse(bare) * (isTime ? 1000 : 1);
        } catch (InputError unreadable) {
            value = Double.NaN;
        }
        if (!(value >= min && value <= max)) {
            throw new InputError("ui.error.dial", title(), Names.quote(typed), min, max, unit);
        }
        return value;
    }
}
