/** The Export dialog and the screenshot. Start at {@link ExportDialog}. */
@NullMarked
package dtlab.window.export;

import org.jspecify.annotations.NullMarked;
