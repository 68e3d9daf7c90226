/** A step of the build that does ahead of time what the JVM would do at every start. Start at {@link Prelinker}. */
package dtlab.link;
