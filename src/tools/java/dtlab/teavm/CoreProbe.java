package dtlab.teavm;

import dtlab.core.experiment.run.Run;
import dtlab.core.format.ExperimentReader;

/**
 * The entry point that TeaVM is given: it runs a short experiment and prints its hash. {@code TeaVmTest} adds
 * every other method of the core to the build, so nothing needs to be called from here in order to be compiled.
 */
public final class CoreProbe {
    private CoreProbe() {}

    public static void main(String[] args) {
        Run.of(ExperimentReader.parse("{scene: jump, fps: 30, duration: 1s}", "probe", null))
                .lanes()
                .forEach(lane -> System.out.println(lane.hash()));
    }
}
