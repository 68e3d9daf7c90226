/** Figures as files: composing them for print, and the surfaces and encoders of each format. */
@NullMarked
package dtlab.export;

import org.jspecify.annotations.NullMarked;
