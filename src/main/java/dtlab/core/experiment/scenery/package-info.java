/** What an experiment places on its stage, as its file says it. Start at {@link ThingKind}. */
@NullMarked
package dtlab.core.experiment.scenery;

import org.jspecify.annotations.NullMarked;
