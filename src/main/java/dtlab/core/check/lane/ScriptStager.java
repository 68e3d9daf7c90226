package dtlab.core.check.lane;

/** Makes a script ready for a lane: chooses how it is played and which variables are shown. It is slow, and fails with an {@link InputError} if the script does. */
public final class ScriptStager {
    private static final int MOST_CANDIDATES = 80;

    /** The most that are shown for moving. The rest of their vectors come on top. */
    private static final int MOST_MOVING = 10;

    /** The rates that are compared. A frame of each ends every 1/6 s. */
    private static final List<Integer> RATES = List.of(30, 60, 144);

    private static final int SAMPLES_A_SECOND = 6;

    /** A variable differs between rates from this share of its travel. */
    private static final double DIFFERS = 0.05;

    private ScriptStager() {}

    /** In the way that shows most. */
    public static LaneScript stage(String name, ScriptFile file, Map<String, Object> fields, Progress progress) {
        Staging staging = ScriptStudy.of(file, fields, progress).showcase().staging();
        return stage(name, file, staging.with(staging.situation().withFields(fields).withSeed(Situation.PLAIN.seed())), progress);
    }

    /** In a given way. What a player sees comes first, and in a script with a bug, what the bug spoils. */
    public static LaneScript stage(String name, ScriptFile file, Staging staging, Progress progress) {
        ScriptStudy study = ScriptStudy.of(file, staging.situation().fields(), progress);
        List<String> candidates = Stream.of(study.harmed(), study.showcase().moving(), new Playthrough(file, staging.situation()).variables().keySet())
                .flatMap(Collection::stream).distinct().limit(MOST_CANDIDATES).toList();
        List<Recording> lanes = rehearse(new LaneScript(name, file, staging, candidates), progress);
        var ranks = new HashMap<String, Integer>();
        for (String variable : candidates) {
            double travel = lanes.stream().mapToDouble(lane -> travel(lane, variable)).max().orElse(0);
            if (travel > 1e-9) {
                boolean spoilt = study.isDependent() && gap(lanes, variable) > DIFFERS * travel;
                boolean seen = Role.of(variable) != Role.NUMBER;
                ranks.put(variable, (spoilt ? 0 : 2) + (seen ? 0 : 1));
            }
        }
        List<String> moving = candidates.stream().filter(ranks::containsKey).sorted(Comparator.comparing(variable -> ranks.getOrDefault(variable, 0))).limit(MOST_MOVING).toList();
        return new LaneScript(name, file, staging, withWholePose(moving, candidates));
    }

    /** After a change of text or fields. The user's own keys stay; a way of playing that was chosen for the old script is chosen anew. */
    public static LaneScript restage(LaneScript old, ScriptFile file, Map<String, Object> fields, Progress progress) {
        Staging chosen = ScriptStudy.of(old, progress).showcase().staging();
        Optional<String> fix = ScriptStudy.of(old, progress).check().fix();
        if (fix.equals(Optional.of(file.source())) && fields.equals(old.fields())) {
            // A fix must be seen in the very picture that showed the bug.
            return old.withSource(file.source());
        }
        boolean isOwn = !chosen.keys().equals(old.staging().keys()) && file.engine().name().equals(old.file().engine().name());
        return isOwn ? stage(old.name(), file, old.staging().with(old.staging().situation().withFields(fields)), progress) : stage(old.name(), file, fields, progress);
    }

    private static List<Recording> rehearse(LaneScript script, Progress progress) {
        Settings top = Settings.NONE.with(Keys.SCRIPT, Optional.of(script)).with(Keys.LOOP, Loops.DEFAULT);
        List<Lane> lanes = RATES.stream().map(fps -> Lane.of("fps" + fps, Settings.NONE.with(Keys.PACING, Pacing.Rate.of(fps)))).toList();
        try { return Run.of(Experiment.of(Scenes.FREE, top, lanes), progress).lanes(); } catch (InputError error) { throw LaneScript.unblamed(error); }
    }

    private static double travel(Recording lane, String name) {
        double start = lane.variable(name, 0);
        return IntStream.rangeClosed(1, lane.frames()).mapToDouble(frame -> Math.abs(lane.variable(name, frame) - start)).max().orElse(0);
    }

    /** The widest that the lanes are apart at a time when all end a frame. */
    private static double gap(List<Recording> lanes, String name) {
        FrameTiming timing = lanes.get(0).timing();
        double widest = 0;
        for (int sample = 1; sample <= timing.end(timing.frames()) * SAMPLES_A_SECOND; sample++) {
            double seconds = (double) sample / SAMPLES_A_SECOND;
            DoubleSummaryStatistics values = lanes.stream().mapToDouble(lane -> lane.variable(name, lane.frameAt(seconds))).summaryStatistics();
            widest = Math.max(widest, values.getMax() - values.getMin());
        }
        return widest;
    }

    /** Adds what other keys might move: the rest of the position, and an angle. Height comes before depth. */
    private static List<String> withWholePose(List<String> moving, List<String> candidates) {
        var shows = new ArrayList<>(moving);
        Optional<String> place = Stream.concat(moving.stream(), candidates.stream()).filter(name -> Role.of(name) == Role.POSITION).findFirst().map(Role::vector);
        for (char axis : new char[] {'y', 'x', 'z'}) {
            candidates.stream().filter(name -> Role.axis(name) == axis && place.equals(Optional.of(Role.vector(name)))).forEach(shows::add);
        }
        if (moving.stream().noneMatch(name -> Role.of(name) == Role.ANGLE)) {
            candidates.stream().filter(name -> Role.of(name) == Role.ANGLE && (Role.axis(name) == 0 || Role.axis(name) == 'z')).limit(1).forEach(shows::add);
        }
        return shows;
    }
}
