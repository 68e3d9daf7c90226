/** The C# of game scripts. Start at {@link CSharpLanguage}; the parser is built up from {@link TypeParser} to {@link CSharpParser}. */
@NullMarked
package dtlab.core.script.language.csharp;

import org.jspecify.annotations.NullMarked;
