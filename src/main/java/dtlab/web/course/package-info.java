/** Lessons in a page, with their progress, the hand-in and SCORM. Start at {@link Course}. */
@NullMarked
package dtlab.web.course;

import org.jspecify.annotations.NullMarked;
