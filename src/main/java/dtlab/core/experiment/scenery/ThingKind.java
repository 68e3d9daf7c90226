package dtlab.core.experiment.scenery;

import static dtlab.core.experiment.scenery.Property.AIM;
import static dtlab.core.experiment.scenery.Property.ANGLE;
import static dtlab.core.experiment.scenery.Property.COUNT;
import static dtlab.core.experiment.scenery.Property.HEIGHT;
import static dtlab.core.experiment.scenery.Property.HERO;
import static dtlab.core.experiment.scenery.Property.MAX;
import static dtlab.core.experiment.scenery.Property.ON;
import static dtlab.core.experiment.scenery.Property.SEEN;
import static dtlab.core.experiment.scenery.Property.SPEED;
import static dtlab.core.experiment.scenery.Property.TO_X;
import static dtlab.core.experiment.scenery.Property.TO_Y;
import static dtlab.core.experiment.scenery.Property.VALUE;
import static dtlab.core.experiment.scenery.Property.WHEN;
import static dtlab.core.experiment.scenery.Property.WIDTH;
import static dtlab.core.experiment.scenery.Property.X;
import static dtlab.core.experiment.scenery.Property.Y;

import java.util.List;

/** What can be placed on a stage, each with the properties that it must have and those that it may. */
public enum ThingKind {
    /** The part of the scene that is shown. It is not drawn. */
    BOUNDS(List.of(WIDTH, HEIGHT), X, Y),
    GROUND(List.of(), X, Y, WIDTH),
    WALL(List.of(X), Y, WIDTH, HEIGHT),
    LEDGE(List.of(X, Y, WIDTH), HEIGHT),
    COIN(List.of(X), Y),
    FLAG(List.of(X), Y),
    LABEL(List.of(X), Y, COUNT),
    ARROW(List.of(X, TO_X), Y, TO_Y),
    SPRING(List.of(X, TO_X), Y, TO_Y),
    BLOCK(List.of(X), Y, ON),
    LEGS(List.of(X), Y),
    BULLET(List.of(X), Y),
    PARTICLES(List.of(X), Y),
    CAMERA(List.of(X, HERO, WIDTH)),
    TURRET(List.of(COUNT), X, Y, SPEED),
    CROWD(List.of(COUNT, WIDTH, HEIGHT), X, Y),
    BAR(List.of(VALUE, MAX, WIDTH), X, Y),
    POINTER(List.of(ANGLE), AIM),
    KEY(List.of(ON), X, Y),
    PRESSES(List.of(COUNT, SEEN, X)),
    /** The lane's finding, from the moment at which it holds. It is not drawn. */
    FAULT(List.of(WHEN)),
    SUCCESS(List.of(WHEN));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Property> required;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Property> optional;

    ThingKind(List<Property> required, Property... optional) {
        this.required = required;
        this.optional = List.of(optional);
    }

    public List<Property> required() {
        return required;
    }

    public boolean has(Property property) {
        return property == WHEN || required.contains(property) || optional.contains(property);
    }

    public boolean isFinding() {
        return this == FAULT || this == SUCCESS;
    }

    public boolean needsText() {
        return isFinding() || this == LABEL;
    }

    public boolean takesText() {
        return needsText() || this == KEY;
    }
}
