/**
 * What moves and how one step is computed: state, forces, integrators, exact solutions and metrics. Units are pixels
 * and seconds, with y up. Only {@link StrictMath} is used where machines could differ. Start at {@link World}.
 */
@NullMarked
package dtlab.scene;

import org.jspecify.annotations.NullMarked;
