package dtlab.core.player.gallery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryModelTest {
    private final GalleryModel model = new GalleryModel(Threads.DIRECT.newJob());

    private List<String> shown() {
        return model.shown().get().stream().map(GalleryEntry::name).toList();
    }

    @Test
    void everyExampleHasAQuestionInBothLanguages() {
        for (String name : Examples.names()) {
            assertTrue(
                    Message.exists("gallery.question." + name), "Add gallery.question." + name + " to both bundles.");
            assertTrue(Examples.question(name).in(Lang.EN).endsWith("?"), name);
            assertTrue(Examples.question(name).in(Lang.ZH).endsWith("？"), name);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tab-switch, tab-switch",
        "DEATH spiral, spiral",
        "ｓｐｉｒａｌ　ｄｅａｔｈ, spiral",
        "longer than the last, spiral",
        "穿墙 子弹, tunnelling",
        "debugger, breakpoint",
        "real bugs mouse, mouse-times-dt"
    })
    void aSearchFindsNamesTitlesQuestionsHintsAndGroups(String search, String name) {
        model.search.set(search);
        assertTrue(shown().contains(name) && shown().size() <= 3, shown()::toString);
    }

    @Test
    void aTitleThatMatchesComesBeforeAHintThatDoes() {
        model.search.set("clamp");
        assertTrue(shown().indexOf("clamp-too-tight") < shown().indexOf("tab-switch"), shown()::toString);
    }

    @Test
    void aGroupNarrowsTheSearch() {
        model.search.set("tab switch");
        model.group.set(Optional.of(Message.of("name.group.engines")));
        assertEquals(List.of("engines-tab-switch"), shown());
        model.search.set("(.*");
        model.move(1);
        assertEquals(List.of(), shown());
        assertEquals(Optional.empty(), model.selected().get());
    }

    @Test
    void theSelectionStopsAtBothEnds() {
        model.move(-4);
        assertEquals(0, model.selectedIndex());
        model.move(1000);
        assertEquals(Examples.names().size() - 1, model.selectedIndex());
    }

    @Test
    void onlyTheWantedExamplesAreRun() {
        model.computeRuns(() -> model.all().stream().limit(2));
        assertEquals(Set.of("one-jump", "five-ways"), model.runs().get().keySet());
    }

    @Test
    void nothingRunsUntilThumbnailsAreAskedFor() {
        assertEquals(Map.of(), model.runs().get());
        model.computeRuns();
        assertEquals(Set.copyOf(Examples.names()), model.runs().get().keySet());
    }
}
