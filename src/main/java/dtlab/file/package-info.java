/**
 * Reading and writing users' files. Whatever is wrong with one becomes an error with its line. Start at {@link
 * ExperimentReader}; {@link Fields} and {@link TopFields} are the tables of keys.
 */
@NullMarked
package dtlab.file;

import org.jspecify.annotations.NullMarked;
