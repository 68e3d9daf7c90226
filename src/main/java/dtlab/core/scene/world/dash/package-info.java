/**
 * Block Dash, a platformer whose obstacles each expose one {@link TimingBug}. Start at {@link BlockDashWorld}; the bugs
 * and their cures are in {@link Movement}.
 */
@NullMarked
package dtlab.core.scene.world.dash;

import org.jspecify.annotations.NullMarked;
