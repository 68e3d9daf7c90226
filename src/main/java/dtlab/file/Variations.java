package dtlab.file;

import dtlab.experiment.Experiment;
import dtlab.experiment.SweepPlan;
import dtlab.experiment.Variant;
import dtlab.text.InputError;
import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Makes the experiments of a sweep, each as {@code --set key=value} would. */
public final class Variations {
    private Variations() {}

    /** The proper spelling of a key that can be varied. */
    public static String key(String typed) {
        String[] path = typed.strip().split("\\.", 2);
        List<String> keys = Fields.namesAfter(List.of("scene", "duration"));
        return Names.pick(path[0], keys, "noun.key") + (path.length > 1 ? "." + path[1] : "");
    }

    /** Every value is checked before any is run. {@code warn} hears if no lane follows the key. */
    public static List<Variant> of(Experiment start, SweepPlan plan, Consumer<Text> warn) {
        var variants = new ArrayList<Variant>();
        boolean followed = false;
        for (String value : SweepValues.expand(plan.values())) {
            var warnings = new ArrayList<Text>();
            try {
                Experiment varied = Overrides.apply(start, List.of(plan.vary() + "=" + value), "", warnings::add);
                variants.add(new Variant(value, SweepValues.number(value), varied));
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
}
