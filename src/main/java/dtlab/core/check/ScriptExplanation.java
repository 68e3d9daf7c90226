package dtlab.core.check;

import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.source.Diagnosis;
import dtlab.core.check.source.Examination;
import dtlab.core.check.source.Rates;
import dtlab.core.check.source.Suspect;
import dtlab.core.script.compile.Site;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.play.Rehearsal;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Variable;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts a script's diagnosis into words. */
record ScriptExplanation(Diagnosis diagnosis, CheckOptions options) {
    private static final int MOST_SYMPTOMS = 3;

    /** Why the script is wrong by {@code --expect} or {@code --watch}; empty if it is not. */
    List<Text> faults() {
        var lines = new ArrayList<Text>();
        if (!options.watch().isEmpty()
                && diagnosis.examinations().stream()
                        .allMatch(examination -> examination.subjects().isEmpty())) {
            lines.add(Message.of("check.still", String.join(", ", options.watch())));
        }
        options.expect().forEach((name, expected) -> {
            OptionalDouble value = diagnosis.examinations().get(0).endValue(name);
            if (value.isEmpty()) {
                lines.add(Message.of("script.check.lacks", Names.quote(name)));
            } else if (!(Math.abs(value.getAsDouble() - expected)
                    <= (options.tolerance() + 1e-9) * (expected == 0 ? 1 : Math.abs(expected)))) {
                lines.add(Message.of("check.missed", name, value.getAsDouble(), expected));
            }
        });
        return lines;
    }

    List<Text> accusation(List<Diagnosis.Gap> unlined, List<Bug> bugs, boolean isFixed) {
        var gaps = new ArrayList<Diagnosis.Gap>();
        var lines = new ArrayList<Text>();
        for (Suspect suspect : diagnosis.suspects()) {
            if (suspect.subject() != null) {
                gaps.add(new Diagnosis.Gap(suspect.examination(), suspect.subject()));
            } else if (lines.isEmpty()) {
                lines.add(seen(rate(suspect), suspect.examination()));
            }
        }
        gaps.addAll(unlined);
        gaps.sort(Comparator.comparing(gap -> !isPlace(gap)));
        var told = new HashSet<String>();
        for (Diagnosis.Gap gap : gaps) {
            if (lines.size() < MOST_SYMPTOMS
                    && told.add(gap.subject().variable().noun())) {
                lines.add(seen(
                        new Symptom(
                                        gap.subject().outcome(),
                                        isPlace(gap),
                                        gap.examination().rates().design())
                                .words(),
                        gap.examination()));
            }
        }
        Rates rates = gaps.isEmpty()
                ? diagnosis.examinations().get(0).rates()
                : gaps.get(0).examination().rates();
        if (rates.isCapped()) {
            lines.add(Message.of(
                    "script.check.capped",
                    diagnosis.examinations().stream()
                            .mapToDouble(each -> each.designRun().clock().frameCap())
                            .min()
                            .orElse(rates.fast())));
        }
        if (!driven().isEmpty()
                && diagnosis.flow().sites().stream()
                        .noneMatch(site -> diagnosis.flow().hasFrameTime(List.of(site)))) {
            lines.add(Message.of("script.check.caller"));
        }
        bugs.forEach(bug -> lines.add(Message.of("check.line", bug.line(), bug.message())));
        lines.add(Message.of(
                isFixed ? "script.check.fixed" : bugs.isEmpty() ? "check.noLine" : "script.check.noFix",
                rates.design()));
        lines.addAll(Advice.lessons(bugs));
        gaps.stream().findFirst().ifPresent(gap -> lines.add(values(gap)));
        return lines;
    }

    private static boolean isPlace(Diagnosis.Gap gap) {
        Variable variable = gap.subject().variable();
        return NameHints.isPosition(variable.noun())
                ? !NameHints.has(variable.noun(), "angle rotation")
                : NameHints.isPosition(variable.last())
                        && !NameHints.has(variable.noun(), "vel speed accel scale zoom");
    }

    private static Text rate(Suspect suspect) {
        Examination examination = suspect.examination();
        return Message.of(
                "script.check.runs",
                suspect.site().line(),
                examination.runs(suspect.site(), Scenario.AT_30),
                examination.rates().slow(),
                examination.runs(suspect.site(), Scenario.AT_144),
                examination.rates().fast());
    }

    private static Text values(Diagnosis.Gap gap) {
        Outcome outcome = gap.subject().outcome();
        Rates rates = gap.examination().rates();
        return Message.of(
                rates.design() == rates.fast() ? "script.check.values.two" : "script.check.values",
                Names.quote(outcome.name()),
                end(outcome, Scenario.AT_30),
                rates.slow(),
                end(outcome, Scenario.AT_60),
                rates.design(),
                end(outcome, Scenario.AT_144),
                rates.fast());
    }

    /** What is left of 0 after rounding is shown as 0. */
    private static double end(Outcome outcome, int run) {
        double value = outcome.at(run).end();
        return Math.abs(value) < 1e-9 * outcome.travel() ? 0 : value;
    }

    private Text seen(Text words, Examination examination) {
        Text how = how(examination.rehearsal());
        return how.isEmpty() ? words : Message.of("check.when", words, how);
    }

    /** What was done to the script in a staging. */
    private Text how(Rehearsal rehearsal) {
        var parts = new ArrayList<Text>();
        Situation situation = rehearsal.staging.situation();
        rehearsal
                .staging
                .keys()
                .forEach(hold -> parts.add(
                        hold.key().equals(KeyInput.MOUSE_MOVE)
                                ? Message.of("script.check.mouse")
                                : Message.of("check.key.released", hold.key())));
        situation
                .calls()
                .forEach(name -> parts.add(
                        name.startsWith("#")
                                ? Message.of("script.check.callback")
                                : Message.of("script.check.called", Names.quote(name))));
        situation
                .sets()
                .forEach((name, value) -> parts.add(Message.of("script.check.set", Names.quote(name), shown(value))));
        Map<String, Boolean> questions = rehearsal.play().run().guesses().questions();
        situation.flipped().forEach(question -> parts.add(flipped(question, !questions.getOrDefault(question, false))));
        if (rehearsal.seconds > Math.max(options.duration(), CheckOptions.SHORTEST)) {
            parts.add(Message.of("check.longer", rehearsal.seconds));
        }
        return lang -> Text.join(Message.of("script.check.and").in(lang) + (lang == Lang.EN ? " " : ""), parts)
                .in(lang);
    }

    private static Text flipped(String question, boolean answer) {
        return question.equals(Guesses.NEARBY) || question.equals(Guesses.FLOOR)
                ? Message.of("script.check.flipped." + question)
                : Message.of("script.check.set", Names.quote(question), answer);
    }

    List<Text> doubts() {
        var lines = new ArrayList<Text>();
        if (!diagnosis.isDriven()) {
            return List.of(
                    Message.of("script.check.idle", diagnosis.file().engine().title()));
        }
        if (!diagnosis.guesses().isEmpty()) {
            lines.add(Message.of(
                    "script.check.guess",
                    lineNumbers(diagnosis.guesses().stream().map(Suspect::site).toList())));
        }
        if (!diagnosis.untried().isEmpty()) {
            lines.add(Message.of("check.unknown", lineNumbers(diagnosis.untried())));
        }
        diagnosis.orderly().stream().findFirst().ifPresent(gap -> {
            lines.add(seen(
                    Message.of(
                            "script.check.unsure",
                            Names.quote(gap.subject().outcome().name())),
                    gap.examination()));
            lines.add(values(gap));
        });
        return lines;
    }

    List<Text> acquittal(Verdict verdict, double gap) {
        var lines = new ArrayList<Text>();
        if (!diagnosis.loose().isEmpty()) {
            lines.add(Message.of(
                    "script.check.loose",
                    Names.quote(diagnosis.loose().get(0).subject().outcome().name())));
        } else if (diagnosis.agreeing().isEmpty()) {
            lines.add(Message.of("script.check.still"));
        } else {
            lines.add(
                    verdict == Verdict.INDEPENDENT
                            ? Message.of("check.same")
                            : gap <= 2 * Check.EXACT
                                    ? Message.of("check.late")
                                    : Message.of("check.near", Numbers.significant(100 * gap, 2)));
        }
        diagnosis.agreeing().stream()
                .min(Comparator.comparing(each -> !isPlace(each)))
                .ifPresent(each -> lines.add(seen(values(each), each.examination())));
        return lines;
    }

    /** Each stand-in that counted, each staging, and the lines that never ran. */
    List<Text> assumed() {
        var values = new LinkedHashMap<String, Object>();
        var ways = new LinkedHashMap<String, Text>();
        for (Rehearsal rehearsal : diagnosis.stagings()) {
            Guesses guesses = rehearsal.play().run().guesses();
            guesses.made().forEach(values::putIfAbsent);
            guesses.questions().forEach(values::putIfAbsent);
            values.remove(Guesses.NEARBY);
            ways.putIfAbsent(how(rehearsal).in(Lang.EN), how(rehearsal));
        }
        ways.remove("");
        var assumed = new ArrayList<Text>();
        if (values.remove(Guesses.FLOOR) != null) {
            assumed.add(Message.of("script.check.floor"));
        }
        values.forEach((name, value) -> assumed.add(guess(Names.quote(name), value)));
        driven().forEach(method -> assumed.add(Message.of("script.check.driven", Names.quote(method))));
        assumed.addAll(ways.values());
        var harmless = new ArrayList<>(diagnosis.unrun());
        harmless.removeAll(Set.copyOf(diagnosis.untried()));
        if (!harmless.isEmpty()) {
            assumed.add(Message.of("script.check.unrun", lineNumbers(harmless)));
        }
        return assumed;
    }

    private Set<String> driven() {
        return diagnosis.examinations().get(0).designRun().guesses().driven();
    }

    private static Text guess(String name, Object value) {

        return value instanceof ScriptObject && !(value instanceof Vec)
                ? Message.of("script.check.object", name)
                : Message.of("script.check.value", name, shown(value));
    }

    private static Object shown(Object value) {
        if (value instanceof Vec vector) {
            return Arrays.stream(vector.at).mapToObj(Numbers::brief).collect(Collectors.joining(", ", "(", ")"));
        }
        return value instanceof String text ? Names.quote(text) : value;
    }

    private static String lineNumbers(List<Site> sites) {
        return Names.listed(
                sites.stream()
                        .map(Site::line)
                        .distinct()
                        .sorted()
                        .map(String::valueOf)
                        .toList(),
                40);
    }
}
