package dtlab.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.picture.Pictures;
import dtlab.core.text.InputError;
import dtlab.io.document.LessonFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonProofreaderTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writePictures() throws IOException {
        byte[] png = Pictures.of("png", 40, 30);
        Files.write(folder.resolve("jump.png"), png);
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, 45));
    }

    /** The text starts on line 5. */
    private List<InputError> warnings(String text) {
        Sample.write(folder, "en.md", "# Title\n\n## Step\n\n" + text + "\n");
        return LessonProofreader.warnings(new LessonFolder(folder));
    }

    @Test
    void eachSlipIsNamedOnItsLine() {
        String[][] slips = {
            {"[Run](my race.yaml)", "has a space"},
            {"It is [90](my race.yaml#slow.x) px", "has a space"},
            {"![Jump](my jump.png)", "has a space"},
            {"[Run] (race.yaml)", "between ] and ("},
            {"[运行]（race.yaml）", "full-width"},
            {"【运行】(race.yaml)", "full-width"},
            {"[运行](race.yaml “fps”)", "full-width"},
            {"[Run](race.yaml fps)", "not quite a link"},
            {"[Run](race.yaml", "not quite a link"},
            {"[Run](race.yaml.txt)", "ends in .yaml"},
            {"[Run](race)", "ends in .yaml"},
            {"[Run](C:/lessons/race.yaml)", "opens no experiment"},
            {"[Run](Race.yaml)", "is spelt \"race.yaml\""},
            {"[Jump](jump.png)", "write !"},
            {"![Jump](gone.png)", "no such file"},
            {"![Jump](jump.jpg)", "there is \"jump.png\""},
            {"![Jump](JUMP.png)", "\"jump.png\""},
            {"![Jump](cut.png)", "damaged"},
            {"![Jump](jump.svg)", "as a PNG"},
            {"![Jump](../jump.png)", "in the lesson's folder"},
            {"- [x] ![Jump](jump.png)\n- [ ] No", "paragraph of its own"},
            {"<img src=\"jump.png\">", "HTML"},
            {"- 【x】 Yes", "no choice"},
            {"- [] Yes", "no choice"},
            {"-[x] Yes", "no choice"},
            {"- [x]对", "no choice"},
            {"1. [x] Yes", "no choice"},
            {"##Next", "no heading"},
            {"＃＃ 下一步", "no heading"},
            {"# Next", "starts no step"},
            {"```\nx += 3\n\n## Next", "never closed"},
            {"```\nx += 3\n\n```task\ngoals:\n```", "never closed"},
            {"···\nx += 3", "three backticks"},
            {"```tasks\ngoals:\n  a.x = 1: One\n```", "```task"},
            {"<!-- Say this aloud", "never closed"},
            {"<！-- 大声说 -->", "no note"},
            {"[!ANSWER] Yes", "not hidden"},
            {"> 【!答案】 对", "not hidden"},
            {"**注意：**这里", "**"},
            {"$\\farc{1}{2}$", "\\farc"},
            {"$$\n\\frac{1\n$$", "pair up"},
            {"So $ \\frac{1}{2} $", "no space inside"},
            {"$$x", "no blank line"},
            {"## About $x$", "in a title"},
        };
        var missed = new ArrayList<String>();
        for (String[] slip : slips) {
            List<InputError> found = warnings(slip[0]);
            if (found.size() != 1
                    || found.get(0).line() != 5
                    || !found.get(0).getMessage().contains(slip[1])) {
                missed.add(slip[0] + " gave " + found);
            }
        }
        assertEquals(List.of(), missed);
        assertEquals(
                List.of(7),
                warnings("One\ntwo\n[Run](my race.yaml)").stream()
                        .map(InputError::line)
                        .toList());
        assertEquals(
                List.of(6),
                warnings("| a | b |\n|---|").stream().map(InputError::line).toList());
    }

    @Test
    void soundPagesHaveNoWarnings() {
        assertEquals(List.of(), warnings("""
                It costs $5 or $6. Write `[Run](my race.yaml)`, `<!--` or `##Next`. #1 is 2 ** 3.
                See [the web](https://example.invalid/a.html), [中文](zh.md) and [Run](<race.yaml> "fps"). <!-- [a](b c.yaml) -->

                ![Jump](./jump.png) $x^2$

                - [ ] No
                - [X] Yes

                > [!ANSWER]
                > Yes.

                ````markdown
                ```task
                goals:
                ```
                ````"""));
        assertEquals(
                List.of(),
                Lessons.bundled().stream()
                        .flatMap(lesson -> LessonProofreader.warnings(lesson).stream())
                        .toList());
    }

    @Test
    void misnamedFilesAreNamed() throws IOException {
        Sample.write(folder.resolve("a"), "en.md", Sample.PAGE);
        Files.writeString(folder.resolve("a/zh.md.txt"), "");
        Sample.write(folder.resolve("b"), "en.txt", Sample.PAGE);
        List<InputError> found = LessonFolder.misnamedPages(folder);
        assertEquals(2, found.size());
        assertTrue(found.get(0).getMessage().matches(".*zh.md.txt: .*rename it to zh.md.*"), found::toString);
        String none = assertThrows(InputError.class, () -> LessonFolder.under(folder.resolve("b")))
                .getMessage();
        assertTrue(none.contains("en.txt") && none.contains("rename it to en.md"), none);
        Files.move(folder.resolve("a/race.yaml"), folder.resolve("a/race.yaml.txt"));
        String gone = assertThrows(InputError.class, () -> Lesson.read(new LessonFolder(folder.resolve("a"))))
                .getMessage();
        assertTrue(gone.contains("there is \"race.yaml.txt\""), gone);
    }
}
