/** The values of engine scripts: Double, Long, Boolean, String, {@link Nil} and {@link ScriptObject}. Java's null means that there is no such member. A script reaches nothing but these, so it can touch no file, process or Java class. Start at {@link ScriptObject}, then {@link ScriptContext}. */
@NullMarked
package dtlab.core.script.value;

import org.jspecify.annotations.NullMarked;
