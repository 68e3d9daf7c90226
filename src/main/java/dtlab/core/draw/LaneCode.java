package dtlab.core.draw;

import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.SettingText;
import dtlab.core.scene.World;
import dtlab.core.text.Numbers;
import dtlab.core.time.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the code that makes each lane behave as it does: its listing, and the settings in which lanes differ. */
final class LaneCode {
    /** Comparing two listings takes the product of their lengths, so longer ones are compared line for line. */
    private static final int LONGEST_COMPARED = 60;

    private static final int LONGEST_SETTING = 28;

    /** What the listing, the lane's name or the picture already tells. */
    private static final Set<Key<?>> TOLD_ELSEWHERE = Set.of(
            Keys.PACING,
            Keys.STALLS,
            Keys.SEED,
            Keys.PARAMS,
            Keys.ENGINE,
            Keys.CALLBACK,
            Keys.DESIGN_FPS,
            Keys.SCALES,
            Keys.CLOCK_JUMPS);

    private LaneCode() {}

    static List<List<CodeLine>> of(List<LaneSetup> lanes) {
        List<List<String>> listings = lanes.stream()
                .filter(lane -> lane.script().isEmpty())
                .map(LaneSetup::listing)
                .toList();
        List<Key<?>> differing = Keys.ALL.stream()
                .filter(key -> !TOLD_ELSEWHERE.contains(key)
                        && key.role() != Key.Role.USER_CODE
                        && key.role() != Key.Role.LISTING)
                .filter(key -> lanes.stream()
                                .filter(lane -> lane.reads(key))
                                .map(lane -> lane.get(key))
                                .distinct()
                                .count()
                        > 1)
                .toList();
        var all = new ArrayList<List<CodeLine>>();
        for (int i = 0; i < lanes.size(); i++) {
            LaneSetup lane = lanes.get(i);
            var lines = new ArrayList<CodeLine>();
            for (Key<?> key : Keys.ALL) {
                // A clamp or a time scale is part of the code even where all lanes share it.
                if (lane.reads(key)
                        && (differing.contains(key) || key.equals(Keys.CLAMP) || key.equals(Keys.TIME_SCALE))) {
                    settingLine(key, lane, differing.contains(key))
                            .ifPresent(text -> lines.add(new CodeLine(text, differing.contains(key), 0)));
                }
            }
            lane.script()
                    .ifPresent(script ->
                            lines.addAll(ScriptCode.of(script, ScriptStudy.of(script, Progress.NONE), lane.watched())));
            List<String> listing = lane.script().isPresent() ? List.of() : lane.listing();
            boolean[] lit = differences(listing, listings);
            World world = lane.world();
            for (int line = 0; line < listing.size(); line++) {
                String text = listing.get(line);
                lines.add(new CodeLine(text, lit[line] || world.highlights(text), line + 1));
            }
            all.add(List.copyOf(lines));
        }
        return all;
    }

    /** A clamp and a time scale as the code that applies them; any other setting as the file has it. */
    private static Optional<String> settingLine(Key<?> key, LaneSetup lane, boolean differs) {
        Settings plain = Settings.NONE.with(Keys.LOOP, lane.loop());
        if (key.equals(Keys.LOOP)) {
            boolean shownByListing = lane.engine().isPresent() || !lane.reads(Keys.STEP);
            return shownByListing
                    ? Optional.empty()
                    : Optional.of("loop: " + lane.loop().name());
        } else if (lane.get(key).equals(plain.get(key)) && !key.equals(Keys.STEP)) {
            return Optional.empty();
        } else if (lane.get(key) instanceof Schedule schedule) {
            double value = schedule.changes().get(schedule.changes().size() - 1).value();
            if (lane.engine().isEmpty()
                    && lane.reads(Keys.CLAMP)
                    && schedule.isConstant()
                    && (differs || !lane.reads(Keys.STEP))) {
                return Optional.of(
                        key.equals(Keys.CLAMP)
                                ? "dt = min(dt, " + seconds(value) + ")"
                                : "dt *= " + Numbers.exact(value));
            } else if (!differs) {
                return Optional.empty();
            }
        }
        return Optional.of(key.name() + ": " + SettingText.show(key, lane.settings()))
                .filter(text -> text.length() <= LONGEST_SETTING);
    }

    /** A fraction where the decimal would not end. */
    private static String seconds(double value) {
        String decimal = Numbers.exact(value);
        return decimal.length() > 6 && 1 / Math.rint(1 / value) == value
                ? "1/" + Numbers.exact(Math.rint(1 / value))
                : decimal;
    }

    /** The lines that a listing does not share with the most similar of the listings that differ from it. */
    private static boolean[] differences(List<String> listing, List<List<String>> all) {
        boolean[] fewest = new boolean[listing.size()];
        long least = Long.MAX_VALUE;
        for (List<String> other : all) {
            if (!other.equals(listing)) {
                boolean[] unshared = unshared(listing, other);
                long count = IntStream.range(0, unshared.length)
                        .filter(i -> unshared[i])
                        .count();
                if (count < least) {
                    least = count;
                    fewest = unshared;
                }
            }
        }
        return fewest;
    }

    /** The lines outside a longest common subsequence. Of two swapped lines, that is the one that comes first. */
    private static boolean[] unshared(List<String> own, List<String> other) {
        boolean[] unshared = new boolean[own.size()];
        if (own.size() > LONGEST_COMPARED || other.size() > LONGEST_COMPARED) {
            IntStream.range(0, own.size())
                    .forEach(i -> unshared[i] = i >= other.size() || !own.get(i).equals(other.get(i)));
            return unshared;
        }
        int[][] common = new int[own.size() + 1][other.size() + 1];
        for (int i = own.size() - 1; i >= 0; i--) {
            for (int j = other.size() - 1; j >= 0; j--) {
                common[i][j] = own.get(i).equals(other.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        int i = 0;
        int j = 0;
        while (i < own.size()) {
            if (j < other.size() && own.get(i).equals(other.get(j))) {
                i++;
                j++;
            } else if (j == other.size() || common[i + 1][j] >= common[i][j + 1]) {
                unshared[i++] = true;
            } else {
                j++;
            }
        }
        return unshared;
    }
}
