/** Scenes and game objects of Phaser 3. Start at {@link dtlab.core.script.engine.phaser.PhaserModel}. */
@NullMarked
package dtlab.core.script.engine.phaser;

import org.jspecify.annotations.NullMarked;
