/** Grading a whole class on all cores, and printing the result. Start at {@link dtlab.cli.grade.ClassGrader}. */
@NullMarked
package dtlab.cli.grade;

import org.jspecify.annotations.NullMarked;
