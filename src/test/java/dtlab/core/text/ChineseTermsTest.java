package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The interface, the examples and the lessons use the words that Chinese game developers do. */
class ChineseTermsTest {
    /** Each word to avoid, and what to write. */
    private static final Map<String, String> BETTER = Map.of(
            "挂钟", "系统时间",
            "镜头", "相机",
            "1% 低", "1% Low 帧",
            "规则", "更新代码",
            "抖动", "帧时间波动, 顿挫 or 振荡");

    @Test
    void noTextHasAWordToAvoid() throws IOException {
        var texts = new ArrayList<Path>();
        for (String folder : List.of("lessons", "src/main/resources")) {
            try (Stream<Path> all = Files.walk(Path.of(folder))) {
                all.filter(file -> file.toString().matches(".*\\.(md|yaml|properties)"))
                        .forEach(texts::add);
            }
        }
        assertTrue(texts.size() > 100);
        var found = new ArrayList<String>();
        for (Path file : texts) {
            String text = Files.readString(file);
            BETTER.forEach((word, better) -> {
                if (text.contains(word)) {
                    found.add(file + ": write " + better + " for " + word);
                }
            });
        }
        assertEquals(List.of(), found);
    }
}
