/**
 * The two space shooters. Start at {@link GeoBlasterWorld}, the whole arcade game, whose {@link StepTimer} gives each
 * {@link Kind} of object its step. {@link BlasterWorld} is a practice field with no lives or levels. Both are drawn from
 * a {@link Snapshot}.
 */
@NullMarked
package dtlab.core.scene.world.blaster;

import org.jspecify.annotations.NullMarked;
