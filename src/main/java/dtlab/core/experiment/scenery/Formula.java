package dtlab.core.experiment.scenery;

import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A number, or one expression of the rule language that reads a lane's variables. */
public final class Formula {
    /** No rule can have a variable of this name and mean it. */
    private static final String RESULT = "formula__";

    private static final Set<String> BUILT_IN = Set.of("t", "dt", "PI");

    private final String source;
    private final List<String> reads;
    private final boolean constant;
    private final Program program;

    private Formula(String source, Script script) {
        this.source = source;
        reads = script.reads().stream().filter(name -> !BUILT_IN.contains(name)).toList();
        constant = script.reads().isEmpty();
        program = Program.of(script, new Program.Scope(reads, Collections.nCopies(reads.size(), 0.0), Map.of(), 60, 0));
    }

    /** Any text gives a formula, or an {@link InputError}. */
    public static Formula parse(String typed) {
        String source = typed.strip();
        try {
            Script script = Rule.parseFormula(RESULT + " = " + source).script();
            if (!script.start().isEmpty()
                    || script.handlers().size() != 1
                    || script.handlers().get(0).body().size() != 1
                    || !script.variables().equals(List.of(RESULT))
                    || script.usesRandom()) {
                throw new InputError("scenery.error.statement");
            }
            return new Formula(source, script);
        } catch (InputError e) {
            throw new InputError("scenery.error.formula", Names.quote(source), e.reason());
        }
    }

    public String source() {
        return source;
    }

    /** The variables that it reads, other than {@code t} and {@code dt}. */
    public List<String> reads() {
        return reads;
    }

    public boolean isConstant() {
        return constant;
    }

    /** NaN if it reads a variable that has no value. */
    public double value(ToDoubleFunction<String> variables) {
        double[] state = new double[reads.size() + 1];
        for (int i = 0; i < reads.size(); i++) {
            state[i] = variables.applyAsDouble(reads.get(i));
            if (Double.isNaN(state[i])) {
                return Double.NaN;
            }
        }
        program.step(state, variables.applyAsDouble("dt"), variables.applyAsDouble("t"));
        return state[reads.size()];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula formula && source.equals(formula.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }
}
