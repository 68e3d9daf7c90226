package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.bench.Benchmarks;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a script relies on, wherever it runs. */
class ScriptingTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** Under that locale Java cannot find classes in a folder with a Chinese name, as this checkout's may be. */
    private String plainClassPath() throws IOException {
        var entries = new ArrayList<String>();
        for (String entry : System.getProperty("java.class.path").split(":", -1)) {
            Path from = Path.of(entry).toAbsolutePath();
            Path plain = from.toString().matches("\\p{ASCII}*") ? from : folder.resolve("classes" + entries.size());
            if (!plain.equals(from)) {
                try (Stream<Path> files = Files.walk(from)) {
                    for (Path file : files.toList()) {
                        Files.copy(file, plain.resolve(from.relativize(file)));
                    }
                }
            }
            entries.add(plain.toString());
        }
        return String.join(":", entries);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void chineseNamesWorkUnderThePlainLocale() throws IOException, InterruptedException {
        // The shell makes and removes the files, since this JVM may be unable to name them.
        String script = file("test.sh", """
                mkdir -p 课程/作业 && cd 课程
                printf '10\\n20\\n' > 采集.txt
                echo 'frames: 采集.txt' > 实验.yaml
                echo 'x += dt' > 作业/张三.txt
                "$@" run ../课程/实验.yaml --set title=标题
                "$@" check 作业 没有.txt
                cd .. && rm -r 课程
                """);
        var builder = new ProcessBuilder(
                "sh",
                script,
                Benchmarks.java(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                plainClassPath(),
                Main.class.getName());
        builder.environment().put("LC_ALL", "C");
        Process shell =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String said = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, shell.waitFor(), said);
        for (String part : List.of(
                "标题 (scene run, 0.03 s", "\n作业/张三.txt: independent", "\n没有.txt: cannot read the file: no such file")) {
            assertTrue(said.contains(part), said);
        }
    }

    @Test
    void aVerdictOutlivesAClosedPipe() throws IOException {
        var closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        var err = new ByteArrayOutputStream();
        assertEquals(1, Main.run(new String[] {"check", file("rule", "x += 3")}, closed, err));
        assertEquals(0, err.size());
        file("a.yaml", "fps: 60");
        assertEquals(1, Main.run(new String[] {"verify", file("a.md", "[1](a.yaml#lane1.frames)")}, closed, err));
    }

    @Test
    void setReplacesTheLanes() throws IOException {
        Outcome outcome = Outcome.of(
                "run", "five-ways", "--set", "format=1", "--set", "lanes=[{id: own, fps: 5}]", "--format", "json");
        assertEquals(
                List.of("own", "20", ""),
                List.of(outcome.json("/lanes/0/id"), outcome.json("/lanes/0/frames"), outcome.err()));
        assertEquals(2, Outcome.of("run", "five-ways", "--set", "format=2").status());
    }

    @Test
    void aDivergedLaneCountsTheStepsOfItsGameTime() throws IOException {
        Outcome outcome = Outcome.of("run", file("a.yaml", "{fps: 1, rule: 'x = 1 / (2 - t)'}"), "--format", "json");
        assertEquals(
                List.of("2", "2", "2"),
                List.of(
                        outcome.json("/lanes/0/frames"),
                        outcome.json("/lanes/0/steps"),
                        outcome.json("/lanes/0/gameTime")));
    }
}
