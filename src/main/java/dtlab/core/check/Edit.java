package dtlab.core.check;

import dtlab.core.script.Statement;
import dtlab.core.script.rule.Printer;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;

/** A rule's update with one line changed; {@code changed} is that assignment, or an {@code if} with only its condition. */
record Edit(Remedy remedy, Statement changed, List<Statement> update) {
    int line() {
        return changed.place().line();
    }

    Text advice() {
        boolean idle = changed instanceof Statement.Assign assign
                && assign.operator().equals("=")
                && Algebra.is(assign.value(), assign.name());
        if (remedy == Remedy.REMOVAL || idle) {
            return Message.of("check.line", line(), remedy.advice());
        }
        String code = changed instanceof Statement.If choice
                ? "if (" + Printer.of(choice.branches().get(0).condition()) + ")"
                : Printer.of(changed);
        return Message.of("check.fix", line(), remedy.advice(), code);
    }
}
