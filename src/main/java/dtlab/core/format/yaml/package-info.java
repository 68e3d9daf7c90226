/** Reads YAML into plain nodes with line numbers, within limits on size and depth. Start at {@link YamlTree}. */
@NullMarked
package dtlab.core.format.yaml;

import org.jspecify.annotations.NullMarked;
