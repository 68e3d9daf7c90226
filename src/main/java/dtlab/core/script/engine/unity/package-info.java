/** A model of Unity's scripting API, as far as it bears on time. Start at {@link UnityModel}. */
@NullMarked
package dtlab.core.script.engine.unity;

import org.jspecify.annotations.NullMarked;
