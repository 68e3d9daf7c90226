package dtlab.core.experiment.run;

import dtlab.core.text.Text;

/** The reference that a lane is compared with: where its block ought to be. */
interface Ghost {
    /** The state at a real time: x, y, vx and vy, and after them whatever the lane's readings compare. */
    double[] at(Recording lane, double realSeconds);

    /** What the ghost is, if it is not the exact solution; else empty. */
    Text caveat(Recording lane);
}
