/** The desktop's side of the state: files, preferences, recovery and background jobs. Start at {@link WindowContext}. */
@NullMarked
package dtlab.window.model;

import org.jspecify.annotations.NullMarked;
