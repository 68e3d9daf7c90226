/** GDScript 3 and 4: its parser, its global functions and its built-in types. Start at {@link GdScript}. */
@NullMarked
package dtlab.core.script.language.gdscript;

import org.jspecify.annotations.NullMarked;
