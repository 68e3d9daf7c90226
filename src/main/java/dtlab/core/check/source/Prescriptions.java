package dtlab.core.check.source;

import dtlab.core.check.compare.Scenario;
import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Lists the cures that are worth trying for a suspect, on its own line and on those that feed it. */
record Prescriptions(ScriptFile file, CodeFlow flow) {
    /** The likeliest first. */
    List<Cures.Cure> of(Suspect suspect) {
        int fps = suspect.examination().rates.design();
        var timed = new TimeCures(file, fps);
        Site site = suspect.site();
        return switch (suspect.remedy()) {
            case CHANCE ->
                frameTimes(site).stream()
                        .flatMap(dt -> new Cures(file, site, fps, dt).chance().stream())
                        .toList();
            case REMAINDER ->
                timed.remainder(
                        site, suspect.examination().samples.get(Scenario.AT_60).period(site));
            case FRACTION ->
                timed.fraction(site, 1).stream()
                        .flatMap(plain -> timed.fraction(site, speedKept(suspect, plain)).stream())
                        .toList();
            case PER_SECOND -> perFrame(suspect, timed, fps);
            default -> List.of();
        };
    }

    private List<Cures.Cure> perFrame(Suspect suspect, TimeCures timed, int fps) {
        Site site = suspect.site();
        var cures = new ArrayList<Cures.Cure>();
        if (flow.hasFrameTime(flow.slice(site))) {
            flow.sites().forEach(other -> cures.addAll(timed.clamp(other)));
        }
        boolean isWhole = suspect.subject() != null
                && suspect.subject().outcome().reference().end() % 1 == 0;
        for (Site source : flow.slice(site)) {
            String noun = CodeShape.target(source.statement()) == null ? "" : flow.changed(source);
            if (suspect.examination().runs(source, Scenario.AT_60) > 0
                    && !(isWhole && !noun.isEmpty() && timed.needsWholeNumbers(noun))) {
                for (FrameTimeCode dt : frameTimes(source)) {
                    var setup = new ArrayList<>(dt.setup());
                    setup.addAll(timed.floatDeclaration(noun));
                    setup.addAll(file.engine().keepFractions(place(source)));
                    cures.addAll(new Cures(file, source, fps, new FrameTimeCode(dt.seconds(), setup)).perFrame());
                }
            }
        }
        // Before a push, a factor scales the amount. It is a decay only where the line hands a value back.
        boolean pushes = CodeShape.call(site.statement()) != null
                && flow.names(site).stream()
                        .noneMatch(name -> NameHints.fold(name).startsWith("set"));
        cures.removeIf(
                cure -> pushes && cure.remedy() == Remedy.DECAY && !cure.site().equals(site));
        cures.sort(Comparator.comparing(cure -> cure.remedy() == Remedy.PER_SECOND));
        return cures;
    }

    /** The statement that makes the dt of a per-frame line a constant, as {@code dt = 1 / 60} does. */
    Optional<Site> constantDt(Suspect suspect) {
        return flow.names(suspect.site()).stream()
                .filter(name -> suspect.remedy() == Remedy.PER_SECOND && NameHints.isFrameTime(name))
                .flatMap(name -> flow.naming(name).stream()
                        .filter(site -> flow.changed(site).equals(name)))
                .filter(site -> CodeShape.target(site.statement()) != null
                        && !site.statement()
                                .has(node -> node instanceof Expression.Call
                                        || (node instanceof Expression.Binary binary
                                                && binary.operator().isSum())))
                .filter(site ->
                        site.statement().has(node -> node instanceof Expression number && CodeShape.number(number) > 0)
                                && !CodeShape.updatesItself(site.statement()))
                .findFirst();
    }

    /** Where no cure has helped: the first statement of the slice that has the form of a bug. */
    Optional<Cures.Cure> byForm(Suspect suspect) {
        return flow.localSlice(suspect.site()).stream()
                .filter(source -> suspect.remedy() == Remedy.PER_SECOND && !onlySets(source))
                .flatMap(source -> new Cures(file, source, 1, FrameTimeCode.of("")).perFrame().stream())
                .findFirst();
    }

    private static boolean onlySets(Site site) {
        Expression.Call call = CodeShape.call(site.statement());
        return call != null
                && NameHints.fold(call.callee().lastName()).startsWith("set")
                && !call.has(Expression.Binary.class::isInstance);
    }

    private FixPlace place(Site site) {
        return new FixPlace(file.source(), file.compiled().tree(), site.function(), site.statement());
    }

    private List<FrameTimeCode> frameTimes(Site site) {
        return file.engine().frameTime(place(site));
    }

    /** The share of the cured speed that rounding let through at the design rate. */
    private double speedKept(Suspect suspect, Cures.Cure cure) {
        Examination.Subject subject = Objects.requireNonNull(suspect.subject());
        Examination examination = suspect.examination();
        double share = file.edited(cure.edits())
                .map(version -> subject.outcome().at(Scenario.AT_60).activity()
                        / examination
                                .rerun(version, examination.rates.design(), subject.variable())
                                .activity())
                .orElse(1.0);
        return share > 0.01 && share < 100 ? share : 1;
    }
}
