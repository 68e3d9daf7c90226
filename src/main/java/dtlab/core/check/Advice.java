package dtlab.core.check;

import dtlab.core.check.repair.Edit;
import dtlab.core.check.repair.Repair;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Puts a repair into words. New code is quoted only from a fix that has passed the check. */
record Advice(Repair repair, String source, Optional<String> fix) {
    /** One for each guilty line, in order. */
    List<Bug> bugs() {
        var byLine = new TreeMap<Integer, Bug>();
        for (Repair.Change change : repair.changes()) {
            Edit edit = change.edit();
            if (change.isBug()) {
                byLine.putIfAbsent(
                        edit.line(),
                        new Bug(
                                edit.line(),
                                change.variable(),
                                Names.of(edit.remedy()),
                                withCode(edit),
                                edit.remedy().lesson));
            }
        }
        return List.copyOf(byLine.values());
    }

    private Text withCode(Edit edit) {
        Text advice = edit.remedy().advice();
        if (fix.isEmpty()) {
            return advice;
        }
        List<String> before = Strings.lines(source).toList();
        List<String> after = Strings.lines(fix.get()).toList();
        // Where a line has been deleted, the numbers of the others no longer match.
        return before.size() == after.size()
                ? Message.of("check.try", advice, after.get(edit.line() - 1).strip())
                : advice;
    }

    List<Text> lines() {
        var lines = new ArrayList<Text>();
        var told = new HashSet<Integer>();
        for (Bug bug : bugs()) {
            told.add(bug.line());
            lines.add(Message.of("check.line", bug.line(), bug.message()));
        }
        for (Repair.Change change : repair.changes()) {
            if (fix.isPresent() && told.add(change.edit().line())) {
                lines.add(Message.of("check.also", change.edit().line(), withCode(change.edit())));
            }
        }
        lines.add(Message.of(fix.isPresent() ? "check.fixed" : told.isEmpty() ? "check.noLine" : "check.noFix"));
        lines.addAll(lessons(bugs()));
        return lines;
    }

    static List<Text> lessons(List<Bug> bugs) {
        return bugs.stream()
                .map(Bug::lesson)
                .distinct()
                .<Text>map(lesson -> Message.of("check.lesson", Integer.parseInt(lesson.substring(0, 2)), lesson))
                .toList();
    }
}
