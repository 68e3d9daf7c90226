/** Python 3: its parser, its semantics and the part of its library that games use. Start at {@link Python}. */
@NullMarked
package dtlab.core.script.language.python;

import org.jspecify.annotations.NullMarked;
