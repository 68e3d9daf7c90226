/** The state of the code editor: the text being typed, and its verdict. Start at {@link RuleDraft}. */
@NullMarked
package dtlab.core.player.editor;

import org.jspecify.annotations.NullMarked;
