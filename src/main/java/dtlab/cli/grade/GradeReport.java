package dtlab.cli.grade;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.Terminal;
import dtlab.cli.output.TextTable;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.grade.Score;
import dtlab.core.lesson.grade.StepSummary;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.handin.Account;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A class's grades in each output format. */
public final class GradeReport {
    /** A file can hold thousands of faulty answers, and a cell cannot. */
    private static final int MOST_NOTES = 10;

    private static final int MOST_SKIPPED = 5;

    private static final List<String> CSV_COLUMNS = List.of(
            "student",
            "tasksSolved",
            "predictionsRight",
            "tasksTried",
            "predictionsMade",
            "solutionsShown",
            "account",
            "accountId",
            "files",
            "error",
            "notes");

    private final List<ClassGrader.Row> rows;
    private final List<String> skipped;
    private final Terminal terminal;

    public GradeReport(List<ClassGrader.Row> rows, List<String> skipped, Terminal terminal) {
        this.rows = rows;
        this.skipped = skipped;
        this.terminal = terminal;
    }

    public void table() throws IOException {
        var sheet = new TextTable(terminal.lang());
        sheet.row(headings(
                "student",
                "tasksSolved",
                "tasksTried",
                "predictionsRight",
                "predictionsMade",
                "solutionsShown",
                "notes"));
        for (ClassGrader.Row row : rows) {
            Score score = row.grade().score();
            sheet.row(List.of(
                    row.files().student(),
                    score.tasksSolved(),
                    score.tasksTried(),
                    score.predictionsRight(),
                    score.predictionsMade(),
                    score.solutionsShown(),
                    row.files()
                            .error()
                            .<Text>map(cause -> Message.of(
                                    "grade.damaged", row.files().paths().get(0), cause))
                            .orElse(Text.join("; ", notes(row)))));
        }
        sheet.print(terminal.out());
        List<StepSummary> steps = steps();
        section(
                "grade.questions",
                headings("lesson", "step", "right", "wrong", "chosenBy"),
                steps.stream()
                        .filter(step -> !step.isTask())
                        .map(GradeReport::questionLine)
                        .toList());
        section(
                "grade.tasks",
                headings("lesson", "step", "solved"),
                steps.stream()
                        .filter(StepSummary::isTask)
                        .map(GradeReport::stepLine)
                        .toList());
        if (!skipped.isEmpty()) {
            terminal.println(Text.EMPTY);
            terminal.println(skippedFiles());
        }
    }

    private static List<Text> headings(String... names) {
        return Arrays.stream(names)
                .<Text>map(name -> Message.of("grade.column." + name))
                .toList();
    }

    private void section(String titleKey, List<Text> headings, List<List<Object>> lines) throws IOException {
        if (!lines.isEmpty()) {
            terminal.println(Text.EMPTY);
            terminal.println(Message.of(titleKey));
            var table = new TextTable(terminal.lang());
            table.row(headings);
            lines.forEach(table::row);
            table.print(terminal.out());
        }
    }

    private static List<Object> stepLine(StepSummary step) {
        Text title =
                lang -> (step.index() + 1) + ". " + Names.quote(step.title().in(lang));
        return List.of(step.lesson().name(), title, step.earned() + "/" + step.answered());
    }

    private static List<Object> questionLine(StepSummary step) {
        var line = new ArrayList<>(stepLine(step));
        List<Integer> wrong = step.preferredWrongChoices();
        if (!wrong.isEmpty()) {
            line.add(Text.join(
                    " / ",
                    wrong.stream()
                            .<Text>map(choice -> lang -> Choice.letter(choice) + ". "
                                    + Names.quote(step.wordsOf(choice).in(lang)))
                            .toList()));
            line.add(step.votes().get(wrong.get(0)));
        }
        return line;
    }

    private List<StepSummary> steps() {
        return StepSummary.of(rows.stream().map(ClassGrader.Row::grade).toList());
    }

    private static List<Text> notes(ClassGrader.Row row) {
        var notes = new ArrayList<Text>();
        List<String> paths = row.files().paths();
        if (paths.size() > 1) {
            notes.add(Message.of("grade.merged", paths.size(), Names.listed(paths, MOST_SKIPPED)));
        }
        row.grade().notes().stream().limit(MOST_NOTES).forEach(notes::add);
        if (row.grade().notes().size() > MOST_NOTES) {
            notes.add(Message.of("grade.more", row.grade().notes().size() - MOST_NOTES));
        }
        return notes;
    }

    private Text skippedFiles() {
        return Message.of("grade.skipped", skipped.size(), Names.listed(skipped, MOST_SKIPPED));
    }

    /** One table and nothing else; the files that were skipped are named on standard error. */
    public void csv() {
        var csv = new Csv(terminal.out());
        csv.row(CSV_COLUMNS);
        for (ClassGrader.Row row : rows) {
            Map<String, Object> fields = fields(row);
            csv.row(CSV_COLUMNS.stream().map(fields::get).map(this::cell).toList());
        }
        if (!skipped.isEmpty()) {
            terminal.report(skippedFiles());
        }
    }

    private Object cell(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> cell(item).toString()).collect(Collectors.joining(" | "));
        }
        return value instanceof Text text ? text.in(terminal.lang()) : value;
    }

    private static Map<String, Object> fields(ClassGrader.Row row) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("student", row.files().student());
        Score score = row.grade().score();
        fields.put("tasksSolved", score.tasksSolved());
        fields.put("predictionsRight", score.predictionsRight());
        fields.put("tasksTried", score.tasksTried());
        fields.put("predictionsMade", score.predictionsMade());
        fields.put("solutionsShown", score.solutionsShown());
        fields.put("account", row.files().account().map(Account::name).orElse(""));
        fields.put("accountId", row.files().account().map(Account::id).orElse(""));
        fields.put("files", row.files().paths());
        fields.put("error", row.files().error().orElse(Text.EMPTY));
        fields.put("notes", notes(row));
        return fields;
    }

    public void json() throws IOException {
        var students = new ArrayList<Map<String, Object>>();
        for (ClassGrader.Row row : rows) {
            Map<String, Object> fields = fields(row);
            fields.put(
                    "answers",
                    row.grade().marks().stream().map(GradeReport::answer).toList());
            students.add(fields);
        }
        List<StepSummary> steps = steps();
        var document = new LinkedHashMap<String, Object>();
        document.put("students", students);
        document.put(
                "questions",
                steps.stream()
                        .filter(step -> !step.isTask())
                        .map(GradeReport::summary)
                        .toList());
        document.put(
                "tasks",
                steps.stream()
                        .filter(StepSummary::isTask)
                        .map(GradeReport::summary)
                        .toList());
        document.put("skipped", skipped);
        Json.print(document, terminal);
    }

    private static Map<String, Object> answer(Mark mark) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("lesson", mark.lesson().name());
        fields.put("step", mark.index() + 1);
        if (mark.isTask()) {
            fields.put("solved", mark.earned());
            fields.put("solutionShown", mark.answer().solutionShown());
            fields.put("cause", mark.cause());
        } else {
            fields.put("choice", mark.choice() + 1);
            fields.put("right", mark.earned());
        }
        return fields;
    }

    private static Map<String, Object> summary(StepSummary step) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("lesson", step.lesson().name());
        fields.put("step", step.index() + 1);
        fields.put("title", step.title());
        fields.put("answered", step.answered());
        fields.put(step.isTask() ? "solved" : "right", step.earned());
        if (!step.isTask()) {
            fields.put(
                    "preferredWrongChoices",
                    step.preferredWrongChoices().stream()
                            .map(choice -> choice + 1)
                            .toList());
            fields.put(
                    "choices",
                    IntStream.range(0, step.votes().size())
                            .mapToObj(choice -> votes(step, choice))
                            .toList());
        }
        return fields;
    }

    private static Map<String, Object> votes(StepSummary step, int choice) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("choice", choice + 1);
        fields.put("words", step.wordsOf(choice));
        fields.put("right", step.isRight(choice));
        fields.put("votes", step.votes().get(choice));
        return fields;
    }
}
