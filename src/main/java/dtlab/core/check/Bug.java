package dtlab.core.check;

import dtlab.core.text.Text;

/**
 * One fault that the check has traced to a line.
 *
 * @param variable what goes wrong because of it
 * @param kind a name that programs may rely on, such as {@code per-second}
 * @param message what is wrong with the line, and what to write instead if that is known
 * @param lesson the built-in lesson that teaches the cure
 */
public record Bug(int line, String variable, String kind, Text message, String lesson) {}
