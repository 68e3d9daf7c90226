package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.ScriptComparison;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.sweep.SweepVariant;
import dtlab.core.format.value.SweepValues;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the experiments of a sweep, each as {@code --set key=value} would. */
public final class SweepVariants {
    private SweepVariants() {}

    /** The proper spelling of a key that can be varied. */
    public static String key(String typed) {
        String[] path = typed.strip().split("\\.", 2);
        List<String> keys = SettingFields.namesAfter(List.of("scene", "duration"));
        return Names.pick(path[0], keys, "noun.key") + (path.length > 1 ? "." + path[1] : "");
    }

    /** Every value is checked before any is run. {@code warn} hears if no lane follows the key. */
    public static List<SweepVariant> of(Experiment start, SweepPlan plan, Consumer<Text> warn) {
        return of(start, plan, Overrides.workingFolder(), warn);
    }

    static List<SweepVariant> of(Experiment start, SweepPlan plan, @Nullable CaptureFolder here, Consumer<Text> warn) {
        var variants = new ArrayList<SweepVariant>();
        boolean followed = false;
        for (String value : SweepValues.expand(plan.values())) {
            var warnings = new ArrayList<Text>();
            try {
                Experiment varied = Overrides.apply(
                        plan.vary().equals(Keys.PACING.name()) ? ScriptComparison.withOneLane(start) : start,
                        List.of(plan.vary() + "=" + value),
                        "",
                        here,
                        warnings::add);
                variants.add(new SweepVariant(value, SweepValues.number(value), varied));
            } catch (InputError e) {
                throw new InputError(e.reason(), "", 0, 0);
            }
            followed |= warnings.isEmpty() || plan.vary().equals("scene");
        }
        if (!followed) {
            warn.accept(Message.of("error.sweep.unused", plan.vary()));
        }
        return variants;
    }

    /** Whether the values of a sweep are times. */
    public static boolean variesTime(SweepPlan plan) {
        return ExperimentFields.ALL.stream()
                        .anyMatch(field -> field.name().equals(plan.vary())
                                && field.codec().isTime())
                || SettingFields.ALL.stream()
                        .anyMatch(field -> field.name().equals(plan.vary())
                                && field.codec().isTime());
    }
}
