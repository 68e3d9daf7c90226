package dtlab.core.draw.figure;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The sentences under a figure: the scene and the settings that all lanes share, and then those in which lanes differ.
 * What a lane's name or code already tells is left out.
 */
final class Caption {
    private final List<LaneTrack> tracks;
    private final Set<Part> parts;
    private final List<List<Phrase>> phrases;
    private final List<Phrase> shared = new ArrayList<>();

    private Caption(List<LaneTrack> tracks, Set<Part> parts, List<Key<?>> keys) {
        this.tracks = tracks;
        this.parts = parts;
        phrases = tracks.stream()
                .map(track -> keys.stream()
                        .filter(track.lane().setup()::reads)
                        .flatMap(key -> Phrase.of(key, track.lane().setup()).stream())
                        .toList())
                .toList();
        for (Phrase phrase : phrases.stream().flatMap(List::stream).toList()) {
            if (isShared(phrase) && shared.stream().noneMatch(phrase::sameAs)) {
                shared.add(phrase);
            }
        }
    }

    /** {@code parts} are those that the figure shows. */
    static Caption of(List<LaneTrack> tracks, Set<Part> parts) {
        return new Caption(
                tracks,
                parts,
                Keys.ALL.stream()
                        .filter(key -> key.role() != Key.Role.USER_CODE)
                        .toList());
    }

    /** The frame rates alone, since any other setting may be what a student is asked for. */
    static Caption ofRates(List<LaneTrack> tracks) {
        return new Caption(tracks, Part.ALL, List.of(Keys.PACING));
    }

    /** A setting that half of the lanes or more ignore belongs to those that read it. */
    private boolean isShared(Phrase phrase) {
        int[] readers = IntStream.range(0, tracks.size())
                .filter(i -> tracks.get(i).lane().setup().reads(phrase.key()))
                .toArray();
        return 2 * readers.length > tracks.size()
                && Arrays.stream(readers).allMatch(i -> phrases.get(i).stream().anyMatch(phrase::sameAs));
    }

    /** The whole caption, and then shorter ones for where it does not fit. */
    List<Text> versions() {
        Text opening = opening(shared);
        var sentences = new ArrayList<Text>(List.of(opening));
        sentences.addAll(differences());
        return List.of(
                Phrase.joined(sentences, "figure.caption.next", "figure.caption.next"),
                opening,
                opening(shared.stream()
                        .filter(phrase -> phrase.key().equals(Keys.PACING))
                        .toList()));
    }

    private Text opening(List<Phrase> settings) {
        LaneSetup first = tracks.get(0).lane().setup();
        String key = "figure.scene." + first.scene().name();
        Text subject = tracks.get(0).isAmongScripts()
                ? Message.of(
                        "lanescript.caption",
                        Names.quote(first.script().orElseThrow().title()))
                : Message.exists(key) ? Message.of(key) : first.scene().title();
        var rest = new ArrayList<Phrase>();
        for (Phrase phrase : settings) {
            if (phrase.key().equals(Keys.PACING)
                    && first.get(Keys.PACING) instanceof Pacing.Rate rate
                    && rate.fps().isConstant()) {
                subject = Message.of("figure.caption.at", subject, rate.fps().at(0));
            } else if (tracks.size() > 1 || !isSaid(phrase, tracks.get(0))) {
                rest.add(phrase);
            }
        }
        return rest.isEmpty()
                ? Message.of("figure.caption.plain", subject)
                : Message.of("figure.caption.with", subject, clauses(rest));
    }

    /** A sentence for each group of lanes that have the same left to say. */
    private List<Text> differences() {
        var groups = new LinkedHashMap<String, List<Integer>>();
        for (int i = 0; i < tracks.size(); i++) {
            if (!unsaid(i).isEmpty()) {
                groups.computeIfAbsent(clauses(unsaid(i)).in(Lang.EN), words -> new ArrayList<>())
                        .add(i);
            }
        }
        return groups.values().stream()
                .<Text>map(lanes -> Message.of(
                        lanes.size() == 1 ? "figure.caption.has" : "figure.caption.have",
                        Phrase.listed(lanes.stream().map(this::laneName).toList()),
                        clauses(unsaid(lanes.get(0)))))
                .toList();
    }

    private List<Phrase> unsaid(int lane) {
        return phrases.get(lane).stream()
                .filter(phrase -> shared.stream().noneMatch(phrase::sameAs) && !isSaid(phrase, tracks.get(lane)))
                .toList();
    }

    private boolean isSaid(Phrase phrase, LaneTrack track) {
        return (parts.contains(Part.TITLE)
                        && phrase.isSaidBy(track.lane().lane().title()))
                || (parts.contains(Part.CODE) && phrase.isSaidBy(track));
    }

    private Text laneName(int lane) {
        return parts.contains(Part.TITLE)
                ? Message.of(
                        "figure.caption.quoted", tracks.get(lane).lane().lane().title())
                : Message.of("figure.caption.lane", lane + 1);
    }

    private static Text clauses(List<Phrase> phrases) {
        return Phrase.joined(
                phrases.stream().map(Phrase::words).toList(), "figure.caption.clause", "figure.caption.lastClause");
    }
}
