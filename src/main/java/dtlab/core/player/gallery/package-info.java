/** What the gallery of examples shows and finds. Start at {@link dtlab.core.player.gallery.GalleryModel}. */
@NullMarked
package dtlab.core.player.gallery;

import org.jspecify.annotations.NullMarked;
