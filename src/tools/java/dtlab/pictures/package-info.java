/** Rebuilds the manual's pictures. Start at {@link DocPictures}. */
package dtlab.pictures;
