/** The encoders of GIF and MP4. Start at {@link GifWriter}. */
@NullMarked
package dtlab.export.movie;

import org.jspecify.annotations.NullMarked;
