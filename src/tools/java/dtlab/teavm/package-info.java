/** The program with which the build proves that the core compiles to JavaScript. Start at {@link CoreProbe}. */
package dtlab.teavm;
