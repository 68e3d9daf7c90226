/** LÖVE, and the small libraries for classes and vectors that its games use. Start at {@link LoveModel}. */
@NullMarked
package dtlab.core.script.engine.love;

import org.jspecify.annotations.NullMarked;
