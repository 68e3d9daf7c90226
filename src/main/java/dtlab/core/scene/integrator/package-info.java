/** The integrators, one class each. Start at {@link ExplicitEuler}; {@link Integrators} lists them all. */
@NullMarked
package dtlab.core.scene.integrator;

import org.jspecify.annotations.NullMarked;
