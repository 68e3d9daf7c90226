package dtlab.core.player.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FallbackStoreTest {
    private final MemoryStore real = new MemoryStore();

    @Test
    void aRefusedWriteIsHeldAndStoredOnceThereIsRoom() {
        var store = new FallbackStore(real);
        store.putAll(Map.of("old", "1", "kept", "2"));
        real.full = true;
        assertTrue(store.putAll(Map.of("old", "", "new", "3")));
        assertFalse(store.lasting().get());
        assertEquals(Set.of("kept", "new"), store.keys());
        assertEquals("none", store.get("old", "none"));
        assertEquals(Set.of("old", "kept"), real.keys());

        real.full = false;
        store.put("later", "4");
        assertTrue(store.lasting().get());
        assertEquals(Set.of("kept", "new", "later"), real.keys());
    }

    @Test
    void aRefusalIsKnownBeforeAnyWork() {
        real.full = true;
        assertFalse(new FallbackStore(real).lasting().get());
    }

    @Test
    void twoStoresSeeEachOthersWritesAndCountOnlyChanges() {
        var first = new FallbackStore(real);
        var second = new FallbackStore(real);
        first.put("a", "1");
        second.put("b", "2");
        first.put("b", "2");
        assertEquals(Set.of("a", "b"), first.keys());
        assertEquals(1, first.writes().get());
    }
}
