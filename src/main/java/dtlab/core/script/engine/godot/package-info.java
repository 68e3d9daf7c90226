/** A model of Godot 3 and 4: nodes, bodies, input, timers and tweens. Start at {@link GodotModel}. */
@NullMarked
package dtlab.core.script.engine.godot;

import org.jspecify.annotations.NullMarked;
