package dtlab.web.course;

import dtlab.core.player.state.KeyValueStore;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/**
 * The keys of {@code localStorage} that start with a prefix. Each value is an item of its own and nothing is cached, so two
 * tabs see each other's work and never write over it with an old copy. Where the browser refuses storage, it is empty and takes nothing.
 */
final class BrowserStore implements KeyValueStore {
    /** For work that must not be left on the computer. */
    static final KeyValueStore NONE = new KeyValueStore() {
        @Override
        public String get(String key, String standard) {
            return standard;
        }

        @Override
        public Set<String> keys() {
            return Set.of();
        }

        @Override
        public boolean putAll(Map<String, String> changes) {
            return false;
        }
    };

    private final String prefix;

    /** @param student empty outside an LMS */
    BrowserStore(String course, String student) {
        prefix = "dtlab/" + encode(course) + "/" + encode(student) + "/";
    }

    /** No part has a slash of its own, so no student's prefix starts with another's. */
    private static String encode(String part) {
        return part.replace("%", "%25").replace("/", "%2F");
    }

    @Override
    public String get(String key, String standard) {
        String value = read(prefix + key);
        return value.isEmpty() ? standard : value;
    }

    @Override
    public Set<String> keys() {
        return Stream.of(names(prefix))
                .map(name -> name.substring(prefix.length()))
                .collect(Collectors.toSet());
    }

    @Override
    public boolean putAll(Map<String, String> changes) {
        var before = new HashMap<String, String>();
        for (Map.Entry<String, String> change : changes.entrySet()) {
            String name = prefix + change.getKey();
            String old = read(name);
            if (!write(name, change.getValue())) {
                // The old values fit once the new ones are gone.
                before.keySet().forEach(written -> write(written, ""));
                before.forEach((written, value) -> write(written, value));
                return false;
            }
            before.put(name, old);
        }
        return true;
    }

    @JSBody(params = "name", script = "try { return localStorage.getItem(name) || ''; } catch (refused) { return ''; }")
    private static native String read(String name);

    @JSBody(
            params = {"name", "value"},
            script =
                    "try { value ? localStorage.setItem(name, value) : localStorage.removeItem(name); return true; } catch (refused) { return false; }")
    private static native boolean write(String name, String value);

    @JSBody(
            params = "prefix",
            script =
                    "try { return Object.keys(localStorage).filter(function(name) { return name.startsWith(prefix); }); } catch (refused) { return []; }")
    private static native String[] names(String prefix);
}
