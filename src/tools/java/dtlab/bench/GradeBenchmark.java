package dtlab.bench;

import dtlab.cli.Main;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.HandInWriter;
import dtlab.core.lesson.handin.LessonOutline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;

/** How long {@code dtlab grade} takes for a class, against one student. Each run starts a new JVM. */
public final class GradeBenchmark {
    private static final int STUDENTS = 200;
    private static final int ROUNDS = 3;
    private static final double TARGET = 5;

    private GradeBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<LessonOutline> course = Lessons.bundled().stream()
                .map(source -> new LessonOutline(Lesson.read(source)))
                .toList();
        compare("week", "200 students' work on three lessons, against one's", course.subList(3, 6));
        compare("course", "200 students' work on the whole course, against one's", course);
    }

    /** The one student has solved every task, and so needs every lesson that the class does. */
    private static void compare(String name, String what, List<LessonOutline> lessons) throws IOException {
        Path one = Files.createDirectories(Path.of("target", "hand-ins", name + "-one"));
        Path all = Files.createDirectories(Path.of("target", "hand-ins", name));
        var students = new SampleStudents(lessons, new Random(16));
        HandIn model = students.model();
        Files.writeString(one.resolve("0.json"), HandInWriter.json(model));
        var different = new HashSet<List<Object>>();
        for (int i = 0; i < STUDENTS; i++) {
            HandIn work = i == 0 ? model : students.next("Student " + i);
            work.answers()
                    .forEach(answer ->
                            answer.set().ifPresent(set -> different.add(List.of(answer.lesson(), answer.step(), set))));
            Files.writeString(all.resolve(i + ".json"), HandInWriter.json(work));
        }
        int tasks = lessons.stream().mapToInt(LessonOutline::tasks).sum();
        double alone = seconds(one, 1, tasks);
        double together = seconds(all, STUDENTS, tasks);
        Benchmarks.atMost(
                what,
                together / alone,
                TARGET,
                Benchmarks.millis(together) + " against " + Benchmarks.millis(alone) + "; " + different.size()
                        + " different answers to " + tasks + " tasks");
    }

    /** Fails unless there are so many rows, and the first student has solved all tasks. */
    private static double seconds(Path folder, int students, int tasks) {
        var command = new ProcessBuilder(
                        Benchmarks.java(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "grade",
                        folder.toString(),
                        "--format",
                        "csv")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        return Benchmarks.percentile(
                Benchmarks.seconds(ROUNDS, () -> {
                    try (InputStream sheet = command.start().getInputStream()) {
                        List<String> rows = new String(sheet.readAllBytes(), StandardCharsets.UTF_8)
                                .lines()
                                .skip(1)
                                .toList();
                        if (rows.size() != students || !rows.get(0).startsWith("Model," + tasks + ",")) {
                            throw new IOException("a wrong sheet from " + folder + ": "
                                    + rows.stream().limit(1).toList());
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }),
                0.5);
    }
}
