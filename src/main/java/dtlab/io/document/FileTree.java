package dtlab.io.document;

import dtlab.core.text.InputError;
import java.nio.file.Path;
import java.util.List;

/** A closed set of files, by their paths with slashes: those in a zip, or those that are to go into one. */
interface FileTree {
    /** The zip or the folder. */
    Path root();

    /** In order, without hidden ones. */
    List<String> names();

    /** One of {@link #names}. A failure is an {@link InputError}. */
    byte[] bytes(String name, long maxBytes);
}
