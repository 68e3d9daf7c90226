package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Slot;

/** Where Geo Blaster keeps everything in its state array. The block's slots are the ship's. */
final class GeoSlots {
    static final Field FIELD = new Field(300, 200);

    static final int ANGLE = Slot.AFTER_KEYS;

    /** Six slots: the design frames that each kind moves in this step. The listing writes them. */
    static final int STEPS = ANGLE + 1;

    /** Six slots: the seconds that each kind has moved for lately. Older steps count for less and less. */
    static final int MOVED = STEPS + 6;

    /** Likewise the seconds that the game has run for, and those that its thrust and timers have counted. */
    static final int GAME_TIME = MOVED + 6;

    static final int TIMER_TIME = GAME_TIME + 1;
    static final int RELOAD = GAME_TIME + 2;
    static final int SAUCER_IN = GAME_TIME + 3;
    static final int SAUCER_RELOAD = GAME_TIME + 4;

    /** Seconds since the ship was launched; below 0 while the next one is awaited. */
    static final int SHIP_AGE = GAME_TIME + 5;

    /** Seconds until the next level's rocks come; 0 during a level. */
    static final int LEVEL_IN = GAME_TIME + 6;

    static final int FIRE_WAS_DOWN = GAME_TIME + 7;
    static final int LIVES = GAME_TIME + 8;
    static final int LEVEL = GAME_TIME + 9;
    static final int SCORE = GAME_TIME + 10;
    static final int SHOTS = GAME_TIME + 11;
    static final int SHIPS_LOST = GAME_TIME + 12;
    static final int SAUCERS_SENT = GAME_TIME + 13;

    /** How many random numbers have been drawn for sparks and aim. */
    static final int DRAWS = GAME_TIME + 14;

    /** A bit for each kind whose switch was off in the last step. */
    static final int SWITCHES = GAME_TIME + 15;

    /** In a pool: the seconds for which a thing has moved. */
    static final int AGE = EntityPool.BASIC_SLOTS;

    /** In a pool: a rock's number, which decides its shape and where its halves go. */
    static final int ID = AGE + 1;

    static final int MOST_LARGE_ROCKS = 7;

    static final EntityPool MISSILES = new EntityPool(SWITCHES + 1, 16, ID + 1);

    /** A large rock ends as four small ones. A rock's life is its size, 3 to 1. */
    static final EntityPool ROCKS = MISSILES.then(4 * MOST_LARGE_ROCKS);

    static final EntityPool SAUCERS = ROCKS.then(1);
    static final EntityPool SAUCER_MISSILES = SAUCERS.then(4);
    static final EntityPool PARTICLES = SAUCER_MISSILES.then(40);

    private GeoSlots() {}

    static EntityPool pool(Kind kind) {
        return switch (kind) {
            case MISSILE -> MISSILES;
            case ROCK -> ROCKS;
            case SAUCER -> SAUCERS;
            case SAUCER_MISSILE -> SAUCER_MISSILES;
            case PARTICLE -> PARTICLES;
            case SHIP -> throw new IllegalArgumentException("the ship is the block, and is in no pool");
        };
    }
}
