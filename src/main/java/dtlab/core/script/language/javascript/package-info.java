/**
 * JavaScript and TypeScript. Start at {@link dtlab.core.script.language.javascript.JavaScript}. One parser reads both,
 * and drops TypeScript's types. What a page adds to the language, such as timers, is in {@code engine.browser}.
 */
@NullMarked
package dtlab.core.script.language.javascript;

import org.jspecify.annotations.NullMarked;
