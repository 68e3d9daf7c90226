package dtlab.window.gallery;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The examples that match a search and a group, the selected one, and the runs that their thumbnails show. */
final class GalleryModel {
    final Value<String> search = new Value<>("");

    /** The title of the group to show; empty for all. */
    final Value<Optional<Text>> group = new Value<>(Optional.empty());

    private final List<GalleryEntry> all = GalleryEntry.all();
    private final Value<List<GalleryEntry>> shown = new Value<>(all);
    private final Value<Optional<GalleryEntry>> selected =
            new Value<>(all.stream().findFirst());
    private final Value<Map<String, PreparedRun>> runs = new Value<>(Map.of());
    private final Set<String> failed = new HashSet<>();
    private final Job job;

    GalleryModel(Job job) {
        this.job = job;
        search.onChange((was, now) -> filter());
        group.onChange((was, now) -> filter());
    }

    private void filter() {
        shown.set(all.stream()
                .filter(entry -> group.get().map(entry.group()::equals).orElse(true) && entry.matches(search.get()))
                .sorted(Comparator.comparing(entry -> !entry.isNamedBy(search.get())))
                .toList());
        selected.set(shown.get().stream().findFirst());
    }

    /** Moves the selection by so many places, and no further than the first or the last. */
    void move(int places) {
        List<GalleryEntry> entries = shown.get();
        if (!entries.isEmpty()) {
            selected.set(Optional.of(entries.get(Math.max(0, Math.min(entries.size() - 1, selectedIndex() + places)))));
        }
    }

    void select(GalleryEntry entry) {
        selected.set(Optional.of(entry));
    }

    int selectedIndex() {
        return selected.get().map(shown.get()::indexOf).orElse(0);
    }

    /** Runs the examples that have no thumbnail yet, one at a time, and those that match the search first. */
    void computeRuns() {
        Stream.concat(shown.get().stream(), all.stream())
                .filter(entry -> !runs.get().containsKey(entry.name()) && !failed.contains(entry.name()))
                .findFirst()
                .ifPresent(entry -> job.start(
                        progress -> PreparedRun.of(Run.of(entry.experiment(), progress)),
                        run -> {
                            var more = new HashMap<>(runs.get());
                            more.put(entry.name(), run);
                            runs.set(more);
                            computeRuns();
                        },
                        error -> {
                            // Its card stays blank, and opening the example shows the error.
                            failed.add(entry.name());
                            computeRuns();
                        }));
    }

    void stopComputing() {
        job.cancel();
    }

    List<Text> groups() {
        return all.stream().map(GalleryEntry::group).distinct().toList();
    }

    int total() {
        return all.size();
    }

    Observable<List<GalleryEntry>> shown() {
        return shown;
    }

    Observable<Optional<GalleryEntry>> selected() {
        return selected;
    }

    /** The runs so far, by the examples' names. */
    Observable<Map<String, PreparedRun>> runs() {
        return runs;
    }
}
