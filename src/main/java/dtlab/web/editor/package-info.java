/** The page's code editor, with its verdict and its reference. Start at {@link CodeEditor}. */
@NullMarked
package dtlab.web.editor;

import org.jspecify.annotations.NullMarked;
