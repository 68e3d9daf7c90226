package dtlab.core.player.editor;

import dtlab.core.check.CheckResult;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.player.RuleEdits;
import dtlab.core.player.Session;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Staging;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the line above a script's lanes says and offers. It is about the chosen lane of the run on show. */
public record ScriptSummary(LaneScript script, ScriptStudy study) {
    private static final int MOST_NAMED = 3;

    /** Empty unless that lane runs the script that the document has. */
    public static Optional<ScriptSummary> of(Session session) {
        LaneTrack track = session.track();
        Optional<String> wanted =
                session.experiment().setup(session.laneIndex()).script().map(LaneScript::source);
        return track.lane()
                .setup()
                .script()
                .filter(script -> wanted.equals(Optional.of(script.source())))
                .flatMap(script -> track.study().map(study -> new ScriptSummary(script, study)));
    }

    /** The verdict, and how the script is being played. */
    public Text words() {
        CheckResult check = study.check();
        String title = Names.quote(script.title());
        Text verdict = switch (check.verdict()) {
            case DEPENDENT ->
                check.guiltyLine().isPresent()
                        ? Message.of(
                                "lanescript.summary.line",
                                title,
                                check.guiltyLine().getAsInt())
                        : Message.of("lanescript.summary.dependent", title);
            case INDEPENDENT, CLOSE, UNKNOWN -> Message.of("lanescript.summary." + Names.of(check.verdict()), title);
            case ERROR, WRONG ->
                Message.of("lanescript.error", title, check.explanation().get(0));
        };
        Staging staging = script.staging();
        List<String> keys = staging.keys().stream().map(KeyHold::key).distinct().toList();
        var sentences = new ArrayList<>(List.of(verdict));
        if (!keys.isEmpty()) {
            sentences.add(Message.of("lanescript.summary.keys", Names.listed(keys, MOST_NAMED)));
        }
        List<String> nudged = Stream.of(
                        staging.situation().calls().stream().map(name -> name + "()"),
                        staging.situation().sets().keySet().stream(),
                        staging.situation().flipped().stream())
                .flatMap(names -> names)
                .toList();
        if (!nudged.isEmpty()) {
            sentences.add(Message.of("lanescript.summary.nudged", Names.listed(nudged, MOST_NAMED)));
        }
        return Text.join(" ", sentences);
    }

    public Optional<RuleFix> fix() {
        return study.check().fix().map(after -> new RuleFix(script.source(), after, study.harmed()));
    }

    /** Takes the fix into the document, and plays the lanes again. */
    public static void apply(RuleFix fix, Session session) {
        session.edit(experiment -> RuleEdits.withScripts(
                experiment, each -> each.source().equals(fix.before()) ? each.withSource(fix.after()) : each));
        session.playback().restart();
    }
}
