/** The rule language's front end: lexer, parser, printer and highlighter. Start at {@link Rule}. */
@NullMarked
package dtlab.core.script.rule;

import org.jspecify.annotations.NullMarked;
