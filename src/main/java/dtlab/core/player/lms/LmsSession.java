package dtlab.core.player.lms;

import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.CourseScore;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.StepWork;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * One visit to a course inside an LMS. It resumes from what the LMS has kept, and reports the status, the score, the place and the time.
 * Neither the score nor the status ever goes down.
 */
public final class LmsSession {
    /** In the store of progress: the revision of the {@link SuspendData} that it was last saved as. */
    private static final String REVISION = "lmsRevision";

    private static final String STATUS = "cmi.core.lesson_status";
    private static final String SCORE = "cmi.core.score.raw";
    private static final String SUSPEND_DATA = "cmi.suspend_data";
    private static final List<String> FINAL_STATUSES = List.of("completed", "passed", "failed");
    private static final int LONGEST_LOCATION = 255;
    private static final int MOST_NAMED = 3;

    private final LmsApi api;
    private final LessonProgress progress;
    private final DoubleSupplier visitSeconds;
    private final boolean records;
    private final Value<List<Text>> warnings = new Value<>(List.of());
    private List<LessonOutline> course = List.of();
    private String savedBody = "";
    private int revision;
    private boolean over;

    /**
     * @param progress must be in a store of this student's own; see {@link #studentId}
     * @param visitSeconds the time since the page was opened
     */
    public LmsSession(LmsApi api, LessonProgress progress, DoubleSupplier visitSeconds) {
        this.api = api;
        this.progress = progress;
        this.visitSeconds = visitSeconds;
        records = !List.of("browse", "review").contains(api.get("cmi.core.lesson_mode"));
        String name = api.get("cmi.core.student_name");
        if (!name.isBlank()) {
            progress.setStudent(name);
        }
        if (records) {
            // Without this, an LMS may start the next visit afresh.
            api.set("cmi.core.exit", "suspend");
        }
    }

    /** Empty if the LMS does not say who the student is. Nothing may then be left on the computer. */
    public static Optional<String> studentId(LmsApi api) {
        return Optional.of(api.get("cmi.core.student_id")).filter(id -> !id.isBlank());
    }

    /** Adds the work that the LMS has kept to what is on this computer. Until then nothing is reported, lest it replace that work. */
    public void resume(List<LessonOutline> lessons) {
        String kept = api.get(SUSPEND_DATA);
        SuspendData.restore(kept, progress, lessons, SuspendData.revision(kept) > storedRevision());
        revision = SuspendData.revision(kept);
        course = lessons;
        report();
    }

    private int storedRevision() {
        String stored = progress.store().get(REVISION, "");
        return stored.matches("\\d{1,9}") ? Integer.parseInt(stored) : 0;
    }

    /** Sends and commits the progress, if it has changed since it was last accepted. */
    public void report() {
        if (over || course.isEmpty()) {
            return;
        } else if (!records) {
            warnings.set(List.of(Message.of("study.lms.review")));
            return;
        }
        SuspendData data = SuspendData.of(progress, course);
        boolean accepted = data.body().equals(savedBody) || send(data);
        savedBody = accepted ? data.body() : "";
        warnings.set(warningsOf(data, accepted));
    }

    private boolean send(SuspendData data) {
        revision = Math.max(revision, storedRevision()) + 1;
        progress.store().put(REVISION, String.valueOf(revision));
        CourseScore score = CourseScore.of(progress, course);
        var values = new LinkedHashMap<String, String>();
        values.put(SUSPEND_DATA, data.text(revision));
        values.put("cmi.core.lesson_location", location());
        values.put("cmi.core.score.min", "0");
        values.put("cmi.core.score.max", "100");
        values.put(SCORE, Numbers.exact(Math.max(reportedScore(), score.percent())));
        if (!FINAL_STATUSES.contains(api.get(STATUS))) {
            values.put(STATUS, score.finished() ? "completed" : "incomplete");
        }
        boolean accepted = sendTime();
        for (Map.Entry<String, String> value : values.entrySet()) {
            accepted &= api.set(value.getKey(), value.getValue());
        }
        return api.commit() && accepted;
    }

    private double reportedScore() {
        String raw = api.get(SCORE).strip();
        return raw.matches("\\d{1,3}(\\.\\d+)?") ? Math.min(100, Double.parseDouble(raw)) : 0;
    }

    /** The lesson's name and the step's number, as a teacher reads them in a report. */
    private String location() {
        String place = SuspendData.lastLesson(progress, course)
                .map(lesson ->
                        lesson.name() + ":" + (progress.step(lesson.lesson().source()) + 1))
                .orElse("");
        return place.substring(Math.max(0, place.length() - LONGEST_LOCATION));
    }

    /** As {@code HH:MM:SS}, with at most four digits of hours. */
    private boolean sendTime() {
        int seconds = (int) Math.min(visitSeconds.getAsDouble(), 9999 * 3600.0);
        return api.set(
                "cmi.core.session_time",
                twoDigits(seconds / 3600) + ":" + twoDigits(seconds / 60 % 60) + ":" + twoDigits(seconds % 60));
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }

    private List<Text> warningsOf(SuspendData data, boolean accepted) {
        var all = new ArrayList<Text>();
        if (!accepted) {
            all.add(Message.of("study.lms.refused"));
        }
        if (!data.leftOut().isEmpty()) {
            all.add(naming("study.lms.leftOut", data.leftOut()));
        }
        List<CourseStep> elsewhere = SuspendData.steps(course)
                .filter(step -> {
                    StepWork work = progress.work(step.source(), step.index());
                    return work.solved() && work.code().isEmpty();
                })
                .toList();
        if (!elsewhere.isEmpty()) {
            all.add(naming("study.lms.elsewhere", elsewhere));
        }
        return all;
    }

    private static Text naming(String key, List<CourseStep> steps) {
        Text named = Text.join(
                " · ", steps.stream().limit(MOST_NAMED).map(CourseStep::words).toList());
        return Message.of(
                key, steps.size() > MOST_NAMED ? Message.of("study.more", named, steps.size() - MOST_NAMED) : named);
    }

    /** Reports for the last time, and ends the visit. */
    public void finish() {
        if (!over) {
            report();
            over = true;
            if (records) {
                sendTime();
                api.commit();
            }
            api.finish();
        }
    }

    /** What the student should know of work that the LMS does not have. */
    public Observable<List<Text>> warnings() {
        return warnings;
    }
}
