package dtlab.core.player.gallery;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The examples that match a search and a group, the selected one, and the runs that their thumbnails show. */
public final class GalleryModel {
    public final Value<String> search = new Value<>("");

    /** The title of the group to show; empty for all. */
    public final Value<Optional<Text>> group = new Value<>(Optional.empty());

    private final List<GalleryEntry> all = GalleryEntry.all();
    private final Value<List<GalleryEntry>> shown = new Value<>(all);
    private final Value<Optional<GalleryEntry>> selected =
            new Value<>(all.stream().findFirst());
    private final Value<Map<String, PreparedRun>> runs = new Value<>(Map.of());
    private final Set<String> failed = new HashSet<>();
    private final Job job;

    public GalleryModel(Job job) {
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
    public void move(int places) {
        List<GalleryEntry> entries = shown.get();
        if (!entries.isEmpty()) {
            selected.set(Optional.of(entries.get(Math.max(0, Math.min(entries.size() - 1, selectedIndex() + places)))));
        }
    }

    public void select(GalleryEntry entry) {
        selected.set(Optional.of(entry));
    }

    public int selectedIndex() {
        return selected.get().map(shown.get()::indexOf).orElse(0);
    }

    /** Runs the examples that have no thumbnail yet, one at a time, and those that match the search first. */
    public void computeRuns() {
        computeRuns(() -> Stream.concat(shown.get().stream(), all.stream()));
    }

    /** Runs only the wanted ones. They are asked for again after each run, so a run that is under way goes on. */
    public void computeRuns(Supplier<Stream<GalleryEntry>> wanted) {
        if (job.isBusy()) {
            return;
        }
        wanted.get()
                .filter(entry -> !runs.get().containsKey(entry.name()) && !failed.contains(entry.name()))
                .findFirst()
                .ifPresent(entry -> job.start(
                        progress -> PreparedRun.of(Run.of(entry.experiment(), progress)),
                        run -> {
                            var more = new HashMap<>(runs.get());
                            more.put(entry.name(), run);
                            runs.set(more);
                            computeRuns(wanted);
                        },
                        error -> {
                            // Its card stays blank, and opening the example shows the error.
                            failed.add(entry.name());
                            computeRuns(wanted);
                        }));
    }

    public void stopComputing() {
        job.cancel();
    }

    public List<Text> groups() {
        return all.stream().map(GalleryEntry::group).distinct().toList();
    }

    public List<GalleryEntry> all() {
        return all;
    }

    /** What stands in place of the cards when none matches. */
    public Text nothingFound() {
        return Message.of(
                group.get().isPresent() ? "gallery.nothingInGroup" : "gallery.nothing",
                Names.quote(search.get().strip()));
    }

    public int total() {
        return all.size();
    }

    public Observable<List<GalleryEntry>> shown() {
        return shown;
    }

    public Observable<Optional<GalleryEntry>> selected() {
        return selected;
    }

    /** The runs so far, by the examples' names. */
    public Observable<Map<String, PreparedRun>> runs() {
        return runs;
    }
}
