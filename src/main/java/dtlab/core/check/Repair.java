package dtlab.core.check;

import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Edits that were run and found to close most of the gap, the one that does most first, and the gap that they leave. */
record Repair(List<Edit> edits, double gap) {
    int line() {
        return edits.get(0).line();
    }

    boolean takesOutDt() {
        return edits.stream().anyMatch(edit -> edit.remedy() == Remedy.EXTRA_DT);
    }

    List<Text> lines() {
        var lines = new ArrayList<Text>();
        edits.forEach(edit -> lines.add(edit.advice()));
        if (edits.get(0).remedy() != Remedy.REMOVAL) {
            lines.add(Message.of("check.fixed", gap <= Check.EXACT ? "0" : Numbers.significant(gap, 2)));
        }
        return lines;
    }
}
