/** What is kept in the user's settings folder: preferences, progress and recovery copies. Start at {@link PropertiesFile}. */
@NullMarked
package dtlab.io.store;

import org.jspecify.annotations.NullMarked;
