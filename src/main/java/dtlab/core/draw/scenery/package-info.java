/** Paints the things that an experiment places on its stage. Start at {@link SceneryView}. */
@NullMarked
package dtlab.core.draw.scenery;

import org.jspecify.annotations.NullMarked;
