/** What every part of a page is made with: elements, a canvas, words and the animation frame. Start at {@link PageContext}. */
@NullMarked
package dtlab.web.dom;

import org.jspecify.annotations.NullMarked;
