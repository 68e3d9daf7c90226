package dtlab.core.script;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A list of distinct names that finds one at once, since a rule may have thousands. */
final class NameIndex extends AbstractList<String> {
    private final List<String> names;
    private final Map<String, Integer> places = new HashMap<>();

    NameIndex(Set<String> distinct) {
        names = List.copyOf(distinct);
        names.forEach(name -> places.put(name, places.size()));
    }

    @Override
    public String get(int index) {
        return names.get(index);
    }

    @Override
    public int size() {
        return names.size();
    }

    @Override
    public int indexOf(@Nullable Object name) {
        return places.getOrDefault(name, -1);
    }

    @Override
    public boolean contains(@Nullable Object name) {
        return places.containsKey(name);
    }
}
