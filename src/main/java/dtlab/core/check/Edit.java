package dtlab.core.check;

import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/**
 * A script with one line changed. {@code changed} is the new assignment, or an {@code if} with only its new condition.
 */
record Edit(Remedy remedy, Statement changed, Script script) {
    int line() {
        return changed.position().line();
    }

    Text advice() {
        boolean idle = changed instanceof Statement.Assign assign
                && assign.operator().equals("=")
                && ExprBuilder.is(assign.value(), assign.name());
        if (remedy == Remedy.REMOVAL || idle) {
            return Message.of("check.line", line(), remedy.advice());
        }
        String code = changed instanceof Statement.If choice
                ? script.language().printCondition(choice.branches().get(0).condition())
                : script.language().print(changed);
        return Message.of("check.fix", line(), remedy.advice(), code);
    }
}
