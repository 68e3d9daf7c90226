package dtlab.core.draw;

/**
 * A line of the code that a lane shows.
 *
 * @param lit whether it sets this lane apart from the others, or is a planted bug
 * @param number its place in the lane's listing, from 1; 0 for a line that stands for a setting
 */
public record CodeLine(String text, boolean lit, int number) {}
