/** A lesson's pictures, checked by their headers before anything decodes them. Start at {@link PictureFile}. */
@NullMarked
package dtlab.core.lesson.picture;

import org.jspecify.annotations.NullMarked;
