/** The front ends of engine scripts, a folder for each language. Start at {@link SourceLanguage}. */
@NullMarked
package dtlab.core.script.language;

import org.jspecify.annotations.NullMarked;
