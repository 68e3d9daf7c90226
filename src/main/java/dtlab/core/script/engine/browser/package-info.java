/**
 * A web page, and plain scripts that run in one. Start at {@link dtlab.core.script.engine.browser.BrowserModel}. The
 * models of Cocos, Phaser and p5.js build on {@link dtlab.core.script.engine.browser.PageModel}.
 */
@NullMarked
package dtlab.core.script.engine.browser;

import org.jspecify.annotations.NullMarked;
