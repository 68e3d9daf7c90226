/** What a scene and an integrator must provide: state, forces, exact solution, metrics and a listing. Units are pixels and seconds, with y up. Only {@link StrictMath} is used where machines could differ. Start at {@link World}. */
@NullMarked
package dtlab.core.scene;

import org.jspecify.annotations.NullMarked;
