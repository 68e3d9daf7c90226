/** An experiment as an immutable value: a scene, its lanes and how they are shown. Start at {@link Experiment}. */
@NullMarked
package dtlab.core.experiment;

import org.jspecify.annotations.NullMarked;
