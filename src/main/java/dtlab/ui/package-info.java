/** The window: thin JavaFX views over the view models of {@link dtlab.ui.model}. Start at {@link MainWindow}. */
@NullMarked
package dtlab.ui;

import org.jspecify.annotations.NullMarked;
