/** A model of MonoGame, as far as it bears on time. Start at {@link MonoGameModel}. */
@NullMarked
package dtlab.core.script.engine.monogame;

import org.jspecify.annotations.NullMarked;
