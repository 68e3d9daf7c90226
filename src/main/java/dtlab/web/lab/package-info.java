/** The lanes and their controls, and the live figure that they make up. Start at {@link Lab}. */
@NullMarked
package dtlab.web.lab;

import org.jspecify.annotations.NullMarked;
