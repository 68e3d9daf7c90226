/** The frame of the window, which puts the parts together and gives them their keys. Start at {@link MainWindow}. */
@NullMarked
package dtlab.window.shell;

import org.jspecify.annotations.NullMarked;
