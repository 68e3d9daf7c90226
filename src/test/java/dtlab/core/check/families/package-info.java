/**
 * Holds the check to generated rules whose verdict is known by construction. Start at {@code FamiliesTest}; {@code Shape}
 * describes the files that the rules are made from.
 */
package dtlab.core.check.families;
