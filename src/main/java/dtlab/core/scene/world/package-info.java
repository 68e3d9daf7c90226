/** The built-in scenes, one class each. Start at {@link RunWorld}, the simplest; {@link Scenes} lists them all. */
@NullMarked
package dtlab.core.scene.world;

import org.jspecify.annotations.NullMarked;
