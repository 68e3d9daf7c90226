/** dtlab in a browser. TeaVM compiles this package and the core to one script. Start at {@link Main}. */
@NullMarked
package dtlab.web;

import org.jspecify.annotations.NullMarked;
