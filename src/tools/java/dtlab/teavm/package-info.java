/**
 * Compiles the web pages' script from Java with TeaVM, and corrects what TeaVM would compute differently from a JVM.
 * Start at {@link ScriptBuilder}.
 */
package dtlab.teavm;
