package dtlab.core.text;

import java.text.Normalizer;

/** The core's only use of {@link Normalizer}. TeaVM lacks that class, so a browser build supplies it. */
public final class Unicode {
    private Unicode() {}

    /** Normal form KC, which among other things turns full-width letters and digits into ordinary ones. */
    public static String nfkc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
