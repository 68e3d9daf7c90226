package dtlab.core.format.yaml;

import dtlab.core.experiment.settings.Limits;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Builds {@link YamlNode}s from the YAML parser's events. No object is ever constructed from a file, and tags, deep
 * nesting, repeated keys and aliases that multiply are refused while reading, before they cost anything.
 */
public final class YamlTree {
    static final int DEPTH = 16;
    public static final int PRESSES = 250_000;

    /** The most values that aliases may stand for: enough for all lanes to share the longest list of frames. */
    private static final long ALIASED = Limits.FRAMES;

    /** So many characters of a long text inside a list or a map count as one more value. */
    private static final int VALUE_CHARS = 32;

    /** The most keys and collections, which unlike packed scalars each take objects: a press has four. */
    private static final int OBJECTS = 6 * PRESSES;

    private static final Set<String> UNCOUNTED = Set.of("frames", "inputs");
    private static final Set<String> NULLS = Set.of("~", "null", "Null", "NULL");

    private record Anchored(YamlNode node, long values) {}

    private final SizeLimitedReader text;
    private final Iterator<Event> events;
    private final boolean numbered;
    private final long mostAliased;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private boolean counting = true;
    private long values;
    private long aliased;
    private int objects;
    private int lastLine;
    private int lastEnd;
    /** The text of the last event and of the one before it, where they are scalars without quotes. */
    private String lastPlain = "";

    private String plainBefore = "";
    /** Whether just one character, in brackets a comma, parts the last event from such a scalar. */
    private boolean isJoined;

    private YamlTree(String yaml, boolean numbered, long mostAliased, int mostBytes) {
        this.mostAliased = mostAliased;
        this.numbered = numbered;
        text = new SizeLimitedReader(yaml, mostBytes);
        var settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        events = new Parse(settings).parseReader(text).iterator();
    }

    /** A whole file. */
    public static YamlNode document(String yaml) {
        ListLengthCheck.refuse(yaml);
        return read(yaml, true, ALIASED);
    }

    /** A whole file of any size, for text that dtlab wrote for itself. */
    public static YamlNode ownDocument(String yaml) {
        return read(yaml, true, ALIASED, Integer.MAX_VALUE);
    }

    /** A small piece of another file, whose aliases will be written out in full. */
    static YamlNode excerpt(String yaml) {
        return read(yaml, true, SizeLimitedReader.LIMIT / VALUE_CHARS);
    }

    /** One value, as typed in a form or on the command line. */
    public static YamlNode typed(String yaml) {
        return read(yaml.strip().replace("，", ", ").replace("：", ": "), false, ALIASED);
    }

    private static YamlNode read(String yaml, boolean numbered, long mostAliased) {
        return read(yaml, numbered, mostAliased, SizeLimitedReader.LIMIT);
    }

    private static YamlNode read(String yaml, boolean numbered, long mostAliased, int mostBytes) {
        try {
            return new YamlTree(yaml, numbered, mostAliased, mostBytes).root();
        } catch (YamlEngineException e) {
            InputError error = YamlErrors.explain(e, yaml);
            throw numbered ? error : new InputError(error.reason(), "", 0, 0);
        }
    }

    private YamlNode root() {
        YamlNode root = new YamlNode.Scalar("", 0);
        for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
            if (event instanceof NodeEvent start) {
                YamlNode document = node(start, 1);
                if (root.isBlank()) {
                    root = document;
                } else if (!document.isBlank()) {
                    throw document.error("error.yaml.documents");
                }
            }
        }
        return root;
    }

    private Event next() {
        Event event;
        try {
            event = events.next();
        } catch (NumberFormatException e) {
            // The parser overflows on an escape of eight large digits.
            throw new InputError("error.yaml.escape").atLine(lastLine);
        }
        lastLine = line(event);
        isJoined =
                !lastPlain.isEmpty() && event.getStartMark().map(Mark::getIndex).orElse(0) == lastEnd + 1;
        plainBefore = lastPlain;
        lastPlain = plain(event);
        lastEnd = event.getEndMark().map(Mark::getIndex).orElse(0);
        text.pass(lastEnd, counting);
        return event;
    }

    private static String plain(Event event) {
        return event instanceof ScalarEvent scalar && scalar.isPlain() ? scalar.getValue() : "";
    }

    private int line(Event event) {
        return numbered ? event.getStartMark().orElseThrow().getLine() + 1 : 0;
    }

    private YamlNode node(NodeEvent event, int depth) {
        int line = line(event);
        if (event instanceof AliasEvent alias) {
            return resolve(alias.getAlias().getValue(), line);
        }
        long before = values++;
        YamlNode node;
        if (event instanceof ScalarEvent scalar) {
            refuseTag(scalar.getTag(), line);
            values += scalar.getValue().length() / VALUE_CHARS;
            boolean nothing = scalar.isPlain() && NULLS.contains(scalar.getValue());
            node = new YamlNode.Scalar(nothing ? "" : scalar.getValue(), line);
        } else {
            refuseTag(((CollectionStartEvent) event).getTag(), line);
            if (depth > DEPTH) {
                throw new InputError("error.yaml.depth", DEPTH).atLine(line);
            }
            countObject(line);
            node = event.getEventId() == Event.ID.SequenceStart ? sequence(line, depth) : mapping(line, depth);
        }
        if (event.getAnchor().isPresent()) {
            countObject(line);
            anchors.put(event.getAnchor().get().getValue(), new Anchored(node, values - before));
        }
        return node;
    }

    private YamlNode resolve(String anchor, int line) {
        Anchored target = anchors.get(anchor);
        if (target == null) {
            throw new InputError("error.yaml.anchor", Names.quote(anchor)).atLine(line);
        }
        long size = target.node() instanceof YamlNode.Scalar scalar
                ? 1 + scalar.text().length()
                : target.values();
        values += size;
        aliased += size;
        if (aliased > mostAliased) {
            throw new InputError("error.yaml.aliases", mostAliased).atLine(line);
        }
        return target.node();
    }

    private static void refuseTag(Optional<String> tag, int line) {
        if (tag.isPresent()) {
            throw new InputError("error.yaml.tag", Names.quote(tag.get().replace("tag:yaml.org,2002:", "!!")))
                    .atLine(line);
        }
    }

    private void countObject(int line) {
        if (++objects > OBJECTS) {
            throw new InputError("error.limit.entries", PRESSES).atLine(line);
        }
    }

    private YamlNode sequence(int line, int depth) {
        var items = new PackedNodes();
        var commas = new DecimalCommas();
        while (next() instanceof NodeEvent item) {
            if (items.size() == Limits.FRAMES) {
                throw new InputError("error.limit.list", Limits.FRAMES).atLine(line);
            }
            try {
                commas.add(plain(item), isJoined);
            } catch (InputError e) {
                throw e.atLine(line(item));
            }
            items.add(node(item, depth + 1));
        }
        try {
            commas.end();
        } catch (InputError e) {
            throw e.atLine(line);
        }
        return new YamlNode.Sequence(items, line);
    }

    private YamlNode mapping(int line, int depth) {
        var entries = new LinkedHashMap<String, YamlNode.Entry>();
        var merged = new ArrayList<YamlNode.Entry>();
        while (next() instanceof NodeEvent start) {
            String before = isJoined ? plainBefore : "";
            if (!(node(start, depth + 1) instanceof YamlNode.Scalar key)) {
                throw new InputError("error.yaml.key").atLine(line(start));
            }
            countObject(key.line());
            String name = PastedText.name(key.text());
            String folded = Names.fold(name);
            YamlNode value = value(folded, depth + 1);
            if (!before.isEmpty() && value.isBlank()) {
                // {at: 0,5} is a key "5" with no value.
                YamlNode.at(key.line(), () -> DecimalCommas.refuseIn(before + "," + key.text()));
            }
            if (folded.equals("<<")) {
                value.asList().forEach(base -> merged.addAll(base.asEntries("<<", "*name")));
            } else if (entries.put(folded, new YamlNode.Entry(name, key.line(), value)) != null) {
                throw key.error("error.yaml.twice", Names.quote(key.text()));
            }
        }
        merged.forEach(entry -> entries.putIfAbsent(Names.fold(entry.key()), entry));
        return new YamlNode.Mapping(List.copyOf(entries.values()), line);
    }

    private YamlNode value(String key, int depth) {
        var start = (NodeEvent) next();
        boolean counted = counting;
        counting &= !(start.getEventId() == Event.ID.SequenceStart && UNCOUNTED.contains(key));
        YamlNode value = node(start, depth);
        counting = counted;
        return value;
    }
}
