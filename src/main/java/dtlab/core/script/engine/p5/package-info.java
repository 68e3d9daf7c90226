/** Sketches of p5.js. Start at {@link dtlab.core.script.engine.p5.P5Model}. */
@NullMarked
package dtlab.core.script.engine.p5;

import org.jspecify.annotations.NullMarked;
