package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/**
 * {@code java.text.Normalizer} in a browser, which TeaVM's class library lacks. TeaVM finds it by this package and name.
 * Only {@code dtlab.core.text.Unicode} needs it.
 */
public final class TNormalizer {
    public enum Form {
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return normalizeInJavaScript(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalizeInJavaScript(String text, String form);
}
