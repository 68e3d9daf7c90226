package dtlab.core.player.lecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListingsTest {
    private static List<String> shown(List<List<ListingLine>> pages) {
        return pages.stream()
                .map(page -> page.stream().map(line -> sign(line) + line.text()).collect(Collectors.joining("\n")))
                .toList();
    }

    static String sign(ListingLine line) {
        return switch (line.mark()) {
            case REMOVED -> "-";
            case ADDED -> "+";
            case SAME, FOLDED -> " ";
        };
    }

    private static String numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i + "\n").collect(Collectors.joining());
    }

    @Test
    void marksWhatACureTakesOutAndPutsIn() {
        assertEquals(List.of(" a\n-x += 3\n b"), shown(Listings.before("a\nx += 3\nb", "a\nx += v * dt\nb")));
        assertEquals(
                List.of(" a\n-x += 3\n+x += v * dt\n b"), shown(Listings.after("a\nx += 3\nb", "a\nx += v * dt\nb")));
    }

    @Test
    void longCodeIsPagedEvenly() {
        assertEquals(
                List.of(10, 11, 11),
                Listings.of(numbered("a", 32)).stream().map(List::size).toList());
    }

    /** With four lines on each side of the change, the slide has 4 + 2 + 4 lines, two heads and two folds; five would make 16. */
    @Test
    void aLongScriptIsFoldedAroundItsChangeAndKeepsItsCallback() {
        String bug = "class A\n  void Update()\n" + numbered("    a", 20) + "    x += 3\n" + numbered("    b", 20);
        assertEquals(List.of("""
                 class A
                   void Update()
                 ...
                     a16
                     a17
                     a18
                     a19
                -    x += 3
                +    x += dt
                     b0
                     b1
                     b2
                     b3
                 ...\
                """), shown(Listings.after(bug, bug.replace("x += 3", "x += dt"))));
    }

    @Test
    void aWrappedCommentStaysAComment() {
        assertEquals(
                List.of(" speed += 3\n     // three pixels in every frame, however\n     // long the frame is"),
                shown(Listings.of("speed += 3 // three pixels in every frame, however long the frame is")));
    }

    @Test
    void anyCodeFitsAndLosesNothing() {
        var random = new Random(16);
        List<String> pieces = List.of("x", "speed", " ", "\t", "\n", "(", "帧率，", "😀", "a".repeat(70), " ".repeat(60));
        for (int trial = 0; trial < 300; trial++) {
            String code = random.ints(random.nextInt(120), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            var all = new StringBuilder();
            for (List<ListingLine> page : Listings.of(code)) {
                assertTrue(page.size() <= 15, code);
                page.forEach(line -> assertTrue(SlideSize.columns(line.text()) <= 46, code));
                page.forEach(line -> all.append(line.text()));
            }
            assertEquals(code.replaceAll("\\s", ""), all.toString().replace(" ", ""));
        }
    }
}
