package dtlab.core.player.state;

/** Small pieces of text that outlive the program. A failed write never stops it. */
public interface KeyValueStore {
    String get(String key, String standard);

    /** Says whether the value was stored. */
    boolean put(String key, String value);

    /** Forgets every key that starts like this. */
    void removeAll(String prefix);
}
