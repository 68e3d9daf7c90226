/** Experiments, lessons and the captures that they name, as files. Start at {@link ExperimentFiles}. */
@NullMarked
package dtlab.io.document;

import org.jspecify.annotations.NullMarked;
