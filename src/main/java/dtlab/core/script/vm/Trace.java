package dtlab.core.script.vm;

import dtlab.core.math.SplitMix64;
import dtlab.core.script.frame.Hazard;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What each statement of the checked file has done in one run. */
public final class Trace {
    /** The site while no statement runs: the engine is at work. */
    public static final int ENGINE = -1;

    private final int[] runs;
    private final Map<Hazard, BitSet> hazards = new EnumMap<>(Hazard.class);
    private final long[] draws;
    private final int[] firstFrames;
    private final int[] lastFrames;
    private final int[] frames;
    private final int[] streakStarts;
    private final int[] streaks;
    private int frame;
    private @Nullable IntConsumer observer;
    private int site = ENGINE;

    Trace(int sites) {
        runs = new int[sites];

        draws = new long[sites + 1];
        firstFrames = new int[sites];
        lastFrames = new int[sites];
        frames = new int[sites];
        streakStarts = new int[sites];
        streaks = new int[sites];
    }

    /** How often a site has run. */
    public int runs(int number) {
        return runs[number];
    }

    /** In how many frames it has run. Starting up is no frame. */
    public int frames(int number) {
        return frames[number];
    }

    /** The first of those frames, counted from 1. */
    public int firstFrame(int number) {
        return firstFrames[number];
    }

    /** The most frames in a row in which it has run. */
    public int streak(int number) {
        return streaks[number];
    }

    /** The mean number of frames from one in which it ran to the next; NaN if there are not two. */
    public double period(int number) {
        return frames[number] < 2 ? Double.NaN : (lastFrames[number] - firstFrames[number]) / (frames[number] - 1.0);
    }

    void beginFrame() {
        frame++;
    }

    /** Whether any site has. */
    public boolean has(Hazard hazard) {
        return hazards.containsKey(hazard);
    }

    public boolean has(int number, Hazard hazard) {
        BitSet sites = hazards.get(hazard);
        return sites != null && sites.get(number + 1);
    }

    /** Tells an observer of each site that is left, so that it can put what has changed down to that site. */
    public void observe(IntConsumer leaving) {
        observer = leaving;
    }

    int site() {
        return site;
    }

    void enter(int number) {
        if (observer != null) {
            observer.accept(site);
        }
        site = number;
    }

    void begin(int number) {
        runs[number]++;
        if (lastFrames[number] != frame) {
            firstFrames[number] = frames[number] == 0 ? frame : firstFrames[number];
            streakStarts[number] =
                    frames[number]++ > 0 && lastFrames[number] == frame - 1 ? streakStarts[number] : frame;
            streaks[number] = Math.max(streaks[number], frame - streakStarts[number] + 1);
            lastFrames[number] = frame;
        }
        enter(number);
    }

    void note(Hazard hazard) {
        hazards.computeIfAbsent(hazard, first -> new BitSet()).set(site + 1);
    }

    double random(long seed) {
        note(Hazard.CHANCE);
        return SplitMix64.uniform(SplitMix64.mix(seed * 1_000_003 + site), draws[site + 1]++);
    }
}
