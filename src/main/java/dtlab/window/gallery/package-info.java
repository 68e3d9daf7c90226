/** The searchable gallery of examples. Start at {@link Gallery}; the core's {@code GalleryModel} holds its state. */
@NullMarked
package dtlab.window.gallery;

import org.jspecify.annotations.NullMarked;
