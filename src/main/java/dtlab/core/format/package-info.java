/** Experiment text in and out. Whatever is wrong with a file becomes an error with its line. Start at {@link ExperimentReader}; {@link SettingFields} and {@link ExperimentFields} are the tables of keys. */
@NullMarked
package dtlab.core.format;

import org.jspecify.annotations.NullMarked;
