package dtlab.io.capture;

import dtlab.core.time.FrameList;
import java.util.stream.Stream;

/**
 * The frames of one swap chain of one process. What a format does not record is empty.
 *
 * @param swapChain empty unless the process has several
 */
public record FrameSeries(String process, String processId, String swapChain, FrameList frames) {
    /** Tells this series from the others of its capture. */
    public String label() {
        String details = (processId + " " + swapChain).strip();
        return details.isEmpty() || process.isEmpty() ? process + details : process + " (" + details + ")";
    }

    FrameSeries withFrames(FrameList others) {
        return new FrameSeries(process, processId, swapChain, others);
    }

    boolean isCalled(String name) {
        return Stream.of(
                        label(),
                        process,
                        process.replaceFirst("(?i)\\.exe$", ""),
                        processId,
                        swapChain,
                        swapChain.replaceFirst("@.*", ""))
                .anyMatch(name::equalsIgnoreCase);
    }
}
