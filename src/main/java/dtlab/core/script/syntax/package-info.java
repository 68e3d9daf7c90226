/** The one syntax tree of engine scripts, and what all their parsers share. Start at {@link Stmt} and {@link Expression}; a language extends {@link Tokenizer} and {@link SourceParser}. */
@NullMarked
package dtlab.core.script.syntax;

import org.jspecify.annotations.NullMarked;
