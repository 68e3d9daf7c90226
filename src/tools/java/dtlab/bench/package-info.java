/** The benchmarks behind docs/performance.md. Start at {@link Benchmarks}. */
package dtlab.bench;
