/** Builds the downloads: {@link Jars} makes a jar for each system, and {@link App} the app that needs no Java. */
package dtlab.dist;
