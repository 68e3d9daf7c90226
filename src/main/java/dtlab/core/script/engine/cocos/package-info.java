/** Components of Cocos Creator 2 and 3. Start at {@link dtlab.core.script.engine.cocos.CocosModel}. */
@NullMarked
package dtlab.core.script.engine.cocos;

import org.jspecify.annotations.NullMarked;
