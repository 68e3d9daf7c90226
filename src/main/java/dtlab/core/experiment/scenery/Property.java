package dtlab.core.experiment.scenery;

import dtlab.core.text.Names;

/** The numbers that a thing can have. Places are in the scene's pixels, with y up. */
public enum Property {
    X,
    Y,
    WIDTH,
    HEIGHT,
    /** The far end of an arrow or a spring. */
    TO_X,
    TO_Y,
    /** Where the hero is that a camera follows. */
    HERO,
    /** Something happens each time that this rises by one. */
    COUNT,
    /** How many of the presses the game has seen. */
    SEEN,
    /** A turret's bullets, in pixels per second. */
    SPEED,
    VALUE,
    MAX,
    /** Degrees, clockwise from straight up. */
    ANGLE,
    /** The angle that a pointer ought to reach. */
    AIM,
    /** A key is down, or a block's engine burns, while this is not 0. */
    ON,

    /** The thing is there only while this is not 0. */
    WHEN;

    /** Its name in files, such as {@code toX}. */
    public String key() {
        return this == TO_X ? "toX" : this == TO_Y ? "toY" : Names.of(this);
    }
}
