package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.time.FrameList;
import dtlab.io.capture.table.CsvRow;
import dtlab.io.capture.table.TableHeader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Groups a table's frame times by process and swap chain. */
final class SamplesByProcess {
    static final int MOST = 10_000;

    /** The desktop's compositor, which presents in every capture and is not the game. */
    private static final String COMPOSITOR = "dwm.exe";

    private record Id(String name, String number, String swapChain) {}

    private final int name;
    private final int number;
    private final int swapChain;
    private final int first;
    private final int last;
    private final Map<Id, SampleList> byId = new LinkedHashMap<>();

    /** By the part of a line that holds those three cells, which is cheaper to look up than the cells are. */
    private final Map<String, SampleList> byText = new HashMap<>();

    private final SampleList only = new SampleList();

    SamplesByProcess(TableHeader header) {
        name = header.find("Application");
        number = header.find("ProcessID");
        swapChain = header.find("SwapChainAddress");
        first = IntStream.of(name, number, swapChain)
                .filter(column -> column >= 0)
                .min()
                .orElse(-1);
        last = Math.max(name, Math.max(number, swapChain));
        if (last < 0) {
            byId.put(new Id("", "", ""), only);
        }
    }

    SampleList of(CsvRow row) {
        if (last < 0) {
            return only;
        }
        String text = row.has(last) ? row.line().substring(row.start(first), row.end(last)) : row.line();
        SampleList samples = byText.get(text);
        if (samples == null) {
            samples = byId.computeIfAbsent(
                    new Id(row.text(name), row.text(number), row.text(swapChain)), id -> new SampleList());
            if (byId.size() > MOST) {
                throw new InputError("capture.limit.processes", MOST);
            }
            if (byText.size() < MOST && text.length() < 1000) {
                byText.put(text, samples);
            }
        }
        return samples;
    }

    Collection<SampleList> all() {
        return byId.values();
    }

    /** Most rows first and the compositor last; on a tie, in the file's order. */
    List<FrameSeries> finish() {
        var ranked = new ArrayList<>(byId.entrySet());
        ranked.sort(Comparator.comparing((Map.Entry<Id, SampleList> entry) ->
                        entry.getKey().name().equalsIgnoreCase(COMPOSITOR))
                .thenComparingInt(entry -> -entry.getValue().size()));
        Map<String, Long> chains = byId.keySet().stream()
                .collect(Collectors.groupingBy(id -> id.name() + id.number(), Collectors.counting()));
        var series = new ArrayList<FrameSeries>();
        for (Map.Entry<Id, SampleList> entry : ranked) {
            Id id = entry.getKey();
            FrameList frames = entry.getValue().finish();
            if (frames.size() > 0) {
                boolean several = chains.getOrDefault(id.name() + id.number(), 0L) > 1;
                series.add(new FrameSeries(id.name(), id.number(), several ? id.swapChain() : "", frames));
            }
        }
        return series;
    }
}
