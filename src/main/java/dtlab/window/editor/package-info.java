/** The code editor and its verdict. Start at {@link CodePage}. */
@NullMarked
package dtlab.window.editor;

import org.jspecify.annotations.NullMarked;
