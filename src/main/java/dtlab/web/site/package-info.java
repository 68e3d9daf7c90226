/** The whole site: its bar and addresses, the gallery, the games and "Check my script". Start at {@link dtlab.web.site.Site}. */
@NullMarked
package dtlab.web.site;

import org.jspecify.annotations.NullMarked;
