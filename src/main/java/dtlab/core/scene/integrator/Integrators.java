package dtlab.core.scene.integrator;

import dtlab.core.scene.Integrator;
import dtlab.core.text.Names;
import java.util.List;

/** Every integrator, in the order that menus show them. */
public final class Integrators {
    public static final Integrator DEFAULT = new SemiImplicitEuler();
    public static final Integrator FINEST = new RungeKutta4();
    public static final List<Integrator> ALL = List.of(new ExplicitEuler(), DEFAULT, new Verlet(), FINEST);

    private Integrators() {}

    public static Integrator named(String name) {
        return Names.pick(name, ALL, Integrator::name, "noun.integrator");
    }
}
