package dtlab.core.lesson;

import dtlab.io.document.LessonFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small lessons on disk. At 3 px a frame for a second, {@code slow} reaches 90 px and {@code fast} 432 px. */
public final class Sample {
    public static final String RACE = """
    format: 1
    title: A race
    scene: run
    duration: 1s
    loop: per-frame
    fps: 30
    params: {speed: 180}
    lanes:
      - {id: slow}
      - {id: fast, fps: 144}
    """;

    /** One of everything. Tests name its lines: the choices begin on 15, and the task's fence is on 31. */
    public static final String PAGE = """
    ---
    format: 1
    ---

    # Racing

    A summary.

    ## Predict

    Who wins?

    [Run it](race.yaml)

    - [ ] Nobody
      > REASON
    - [x] The fast lane

    EXPLANATION [432 px](race.yaml#fast.x)

    [FIXLABEL](fixed.yaml)

    AFTERFIX

    ## Task

    Tune it.

    [Try it](race.yaml "fps")

    ```task
    goals:
      slow.x = 231: GOAL
    solution:
      fps: 77
    ```

    > HINT

    CLOSING
    """;

    private Sample() {}

    /** Writes a page, with {@code race.yaml} and {@code fixed.yaml} beside it. */
    public static Path write(Path folder, String name, String page) {
        try {
            Files.createDirectories(folder);
            Files.writeString(folder.resolve("race.yaml"), RACE);
            Files.writeString(folder.resolve("fixed.yaml"), RACE.replace("per-frame", "dt-scaled"));
            return Files.writeString(folder.resolve(name), page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Lesson read(Path folder, String page) {
        return Lesson.read(LessonFolder.under(write(folder, "en.md", page)).get(0));
    }
}
