/**
 * Judges whether a script depends on the frame rate, by running it at several. Start at {@link Check};
 * {@link RuleCheck} is the way in for the text of a rule.
 */
@NullMarked
package dtlab.core.check;

import org.jspecify.annotations.NullMarked;
