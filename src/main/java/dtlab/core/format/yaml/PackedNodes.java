package dtlab.core.format.yaml;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The items of a list, with its scalars packed into one buffer: a million frames are not a million objects. */
final class PackedNodes extends AbstractList<YamlNode> {
    private final StringBuilder texts = new StringBuilder();
    private final List<YamlNode> collections = new ArrayList<>();
    private int[] ends = new int[4];

    /** A scalar's line, or the complement of an index into {@link #collections}. */
    private int[] places = new int[4];

    private int size;

    @Override
    public boolean add(YamlNode node) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, size + size / 2);
            places = Arrays.copyOf(places, ends.length);
        }
        if (node instanceof YamlNode.Scalar scalar) {
            texts.append(scalar.text());
            places[size] = scalar.line();
        } else {
            places[size] = ~collections.size();
            collections.add(node);
        }
        ends[size++] = texts.length();
        return true;
    }

    @Override
    public YamlNode get(int index) {
        int place = places[Objects.checkIndex(index, size)];
        return place < 0
                ? collections.get(~place)
                : new YamlNode.Scalar(texts.substring(index == 0 ? 0 : ends[index - 1], ends[index]), place);
    }

    @Override
    public int size() {
        return size;
    }
}
