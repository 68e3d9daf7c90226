/** The functions that most languages and engines have under nearly the same name. Names are compared in lower case without underscores, so {@code MoveTowards} and {@code move_toward} are found alike. A library asks these after its own switch. Start at {@link CommonMath}. */
@NullMarked
package dtlab.core.script.library;

import org.jspecify.annotations.NullMarked;
