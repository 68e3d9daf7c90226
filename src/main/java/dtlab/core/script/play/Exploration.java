package dtlab.core.script.play;

import dtlab.core.script.flow.CodeFlow;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for the ways of playing a script that make all its lines run. It starts from doing nothing, adds one {@linkplain
 * Nudges nudge} at a time, and keeps each staging that reaches something new.
 */
public final class Exploration {
    /** How long a script runs to reach lines that wait for something, in seconds. */
    private static final double PATIENCE = 10;

    private static final int MOST_TRIED = 150;
    private static final int MOST_KEPT = 32;
    private static final int MOST_NUDGES = 5;

    /** The operations for all rehearsals together. */
    private static final long EFFORT = 5_000_000;

    /** A rehearsal that was kept, and the nudges that were on offer before it. */
    private record Branch(Rehearsal rehearsal, int depth, Set<String> known) {}

    private final ScriptFile file;
    private final CodeFlow flow;
    private final BitSet ran = new BitSet();

    /** Those that have run; but one that could depend on the frame rate shows that only when it runs frame after frame. */
    private final BitSet covered = new BitSet();

    private final BitSet doubtful = new BitSet();

    /** The statements of the functions that have run frame after frame. */
    private final BitSet frameCode = new BitSet();

    private final Nudges nudges;

    private final List<Branch> kept = new ArrayList<>();
    private final Set<Long> endings = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> keys = new LinkedHashSet<>();
    private final Runnable heartbeat;
    private int tried;
    private long spent;

    /** Keys that are given take the place of those that it would try. Fails if the script cannot even run as it is. */
    public Exploration(ScriptFile file, Staging given, double seconds, Runnable heartbeat) {
        this(file, given, seconds, heartbeat, List.of());
    }

    /** {@code earlier} were kept for another version of the script. If they still reach everything, no others are looked for. */
    public Exploration(ScriptFile file, Staging given, double seconds, Runnable heartbeat, List<Rehearsal> earlier) {
        this.file = file;
        this.heartbeat = heartbeat;
        flow = new CodeFlow(file.compiled());
        nudges = new Nudges(file, flow, ran, covered, given.keys().isEmpty());
        flow.sites().stream().filter(flow.oneOffs()::couldDepend).forEach(site -> doubtful.set(site.number()));

        flow.sites().stream()
                .filter(site -> site.parent() != null && flow.oneOffs().isInert(site))
                .forEach(site -> covered.set(site.number()));
        keep(new Rehearsal(file, given, seconds, false), 0, Set.of());
        earlier.stream()
                .skip(1)
                .forEach(old ->
                        attempt(old.staging, old.seconds).ifPresent(again -> keep(again, MOST_NUDGES, Set.of())));
        if (!earlier.isEmpty() && !hasUnrunFrameCode()) {
            return;
        }
        for (int i = 0; i < kept.size(); i++) {
            grow(kept.get(i), false);
        }
        for (int i = 0; i < kept.size() && hasUnrunFrameCode(); i++) {
            int grown = kept.size();
            grow(kept.get(i), true);
            for (; grown < kept.size(); grown++) {
                grow(kept.get(grown), false);
            }
        }
        List.copyOf(kept.subList(0, Math.min(3, kept.size()))).forEach(this::waitFor);
    }

    /** Tries the nudges that a branch has brought up, or {@code again} those that it shares with the ones before it. */
    private void grow(Branch branch, boolean again) {
        Rehearsal from = branch.rehearsal();
        var offered = new ArrayList<>(nudges.keys(from));
        offered.addAll(again ? 0 : offered.size(), nudges.others(from));
        var known = new HashSet<>(branch.known());
        offered.forEach(nudge -> known.add(nudge.id()));
        for (Nudges.Nudge nudge : offered) {
            boolean isRepeat = branch.known().contains(nudge.id());
            // A key may do nothing until something else has switched the script on, and the other way round.
            boolean isOwed = nudge.matters()
                    && !used.contains(nudge.id())
                    && branch.depth() == 1
                    && nudge.isKey() == from.staging.keys().isEmpty();
            boolean isWanted =
                    nudge.matters() || covered.nextClearBit(0) < flow.sites().size();
            if (isWanted
                    && branch.depth() < MOST_NUDGES
                    && (again ? isRepeat && hasUnrunFrameCode() : !isRepeat || (isOwed && tried < MOST_TRIED / 2))) {
                attempt(nudge.apply().apply(from.staging), from.seconds).ifPresent(result -> {
                    boolean differs =
                            nudge.matters() && !used.contains(nudge.id()) && !endings.contains(result.fingerprint());
                    if (reachesMore(result) || differs) {
                        used.add(nudge.id());
                        keep(result, branch.depth() + 1, known);
                    }
                });
            }
        }
    }

    private Optional<Rehearsal> attempt(Staging staging, double seconds) {
        if (++tried > MOST_TRIED + (seconds >= PATIENCE ? 3 : 0) || kept.size() >= MOST_KEPT || spent > EFFORT) {
            return Optional.empty();
        }
        heartbeat.run();
        try {
            var rehearsal = new Rehearsal(file, staging, seconds, false);
            spent += rehearsal.play().run().operations();
            return Optional.of(rehearsal);
        } catch (InputError runaway) {
            // A nudge is a guess, and a loop that it makes endless is not the script's fault.
            spent += EFFORT / 3;
            return Optional.empty();
        }
    }

    /** Runs on until a little after the last new line has begun to run. */
    private void waitFor(Branch branch) {
        tried = Math.min(tried, MOST_TRIED);
        Rehearsal from = branch.rehearsal();
        boolean isLate = doubtful.stream()
                .anyMatch(site -> !covered.get(site)
                        && from.trace().firstFrame(site) > from.seconds * Rehearsal.SCOUTING_FPS - 4);
        if (from.seconds < PATIENCE && (isLate || hasUnrunFrameCode())) {
            attempt(branch.rehearsal().staging, PATIENCE)
                    .filter(this::reachesMore)
                    .ifPresent(longer -> {
                        int last = flow.sites().stream()
                                .filter(site -> !covered.get(site.number()))
                                .mapToInt(site -> longer.trace().firstFrame(site.number()))
                                .max()
                                .orElse(0);
                        keep(
                                new Rehearsal(
                                        file,
                                        longer.staging,
                                        Math.ceil((double) last / Rehearsal.SCOUTING_FPS + 1.3),
                                        false),
                                MOST_NUDGES,
                                Set.of());
                    });
        }
    }

    private boolean reachesMore(Rehearsal rehearsal) {
        for (int site = covered.nextClearBit(0); site < flow.sites().size(); site = covered.nextClearBit(site + 1)) {
            if (covers(rehearsal, site) || (!ran.get(site) && rehearsal.trace().runs(site) > 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(Rehearsal rehearsal, int site) {
        return doubtful.get(site)
                ? rehearsal.trace().streak(site) > 3
                : rehearsal.trace().runs(site) > 0;
    }

    private void keep(Rehearsal rehearsal, int depth, Set<String> known) {
        kept.add(new Branch(rehearsal, depth, known));
        endings.add(rehearsal.fingerprint());
        keys.addAll(nudges.keysOf(rehearsal));
        for (int site = 0; site < flow.sites().size(); site++) {
            ran.set(site, ran.get(site) || rehearsal.trace().runs(site) > 0);
            covered.set(site, covered.get(site) || covers(rehearsal, site));
            if (rehearsal.trace().streak(site) > 2 && !frameCode.get(site)) {
                flow.function(flow.sites().get(site)).forEach(each -> frameCode.set(each.number()));
            }
        }
    }

    /** Whether a statement that still wants trying is in a function that has run frame after frame. */
    private boolean hasUnrunFrameCode() {
        var open = (BitSet) frameCode.clone();
        open.andNot(covered);
        return !open.isEmpty();
    }

    /** Those that are worth comparing, the plain one first. */
    public List<Rehearsal> rehearsals() {
        return kept.stream().map(Branch::rehearsal).toList();
    }

    /** The keys that the script reads. */
    public List<String> keys() {
        return List.copyOf(keys);
    }

    public CodeFlow flow() {
        return flow;
    }
}
