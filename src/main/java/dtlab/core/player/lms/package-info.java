/** Reporting to a learning management system (LMS) by SCORM 1.2, and resuming from it. Start at {@link LmsSession}. */
@NullMarked
package dtlab.core.player.lms;

import org.jspecify.annotations.NullMarked;
