package dtlab.core.player;

import dtlab.core.experiment.Experiment;

/** Where a front end keeps a document, such as a file. Two locations are equal if they are the same place. */
public interface DocumentLocation {
    /** Writes an experiment here, whole or not at all. {@code update} says that it was also opened from here. */
    void write(Experiment experiment, boolean update);
}
