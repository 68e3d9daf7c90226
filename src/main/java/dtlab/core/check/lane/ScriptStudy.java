package dtlab.core.check.lane;

import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.check.ScriptCheck;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Showcase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that is found out about a script by playing it in many ways. Reading a file, its picture and the editor share one. */
public record ScriptStudy(CheckResult check, Showcase showcase) {
    private static final int MOST_KEPT = 12;

    /** The latest studies, the oldest first. Every move of a slider asks again, and a study takes far longer than a run. */
    private static final Map<List<Object>, ScriptStudy> KEPT = new LinkedHashMap<>();

    public static ScriptStudy of(LaneScript script, Progress progress) {
        return of(script.file(), script.fields(), progress);
    }

    public static ScriptStudy of(ScriptFile file, Map<String, Object> fields, Progress progress) {
        List<Object> key =
                List.of(file.source(), file.language().name(), file.engine().name(), fields);
        ScriptStudy study;
        synchronized (KEPT) {
            study = KEPT.get(key);
        }
        if (study == null) {
            ScriptCheck.Shown shown = ScriptCheck.shown(file, fields, progress);
            study = new ScriptStudy(shown.result(), shown.showcase());
        }
        synchronized (KEPT) {
            KEPT.remove(key);
            KEPT.put(key, study);
            if (KEPT.size() > MOST_KEPT) {
                KEPT.remove(KEPT.keySet().iterator().next());
            }
        }
        return study;
    }

    public boolean isDependent() {
        return check.verdict() == Verdict.DEPENDENT;
    }

    /** The variables that its bugs spoil. */
    public List<String> harmed() {
        return check.bugs().stream().map(Bug::variable).distinct().toList();
    }
}
