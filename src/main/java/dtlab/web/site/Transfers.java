package dtlab.web.site;

import dtlab.core.text.Encodings;
import dtlab.core.text.InputError;
import dtlab.web.dom.Dom;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;
import org.teavm.jso.typedarrays.Int8Array;

/** Text on its way into the page and out of it: files that are chosen or dropped, and the clipboard. */
final class Transfers {
    private interface ChosenFile extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();
    }

    @JSFunctor
    private interface BytesCallback extends JSObject {
        void run(@Nullable Int8Array bytes);
    }

    private Transfers() {}

    /**
     * Reads a text file, if there is one, in any encoding that {@link Encodings} knows and the browser has.
     *
     * @param holder a file input, or what was {@link #dropped}
     * @param done gets the file's name and its text
     */
    static void readFirstFile(
            JSObject holder, long maxBytes, BiConsumer<String, String> done, Consumer<InputError> failed) {
        ChosenFile file = firstFile(holder);
        if (file == null) {
            return;
        }
        String name = file.getName();
        if (file.getSize() > maxBytes) {
            failed.accept(Encodings.tooLarge(maxBytes).inFile(name));
            return;
        }
        read(file, bytes -> {
            try {
                if (bytes == null) {
                    throw new InputError("mine.unreadable");
                }
                done.accept(name, Encodings.decode(bytes.copyToJavaArray(), Transfers::strictly));
            } catch (InputError error) {
                failed.accept(error.inFile(name));
            }
        });
    }

    private static Optional<String> strictly(byte[] bytes, String encoding) {
        return Optional.ofNullable(decode(Int8Array.copyFromJavaArray(bytes), encoding));
    }

    /** Says whether the browser allowed it. The newer clipboard API would need a secure address, and a frame's permission. */
    static boolean copy(String text) {
        HTMLDocument page = HTMLDocument.current();
        HTMLElement focused = page.getActiveElement();
        var field = (HTMLTextAreaElement) Dom.element("textarea", "off-screen").withAttr("readonly", "");
        field.setValue(text);
        page.getBody().appendChild(field);
        boolean copied = selectAndCopy(field);
        field.delete();
        Events.focusInPlace(focused);
        return copied;
    }

    @JSBody(params = "event", script = "return event.clipboardData ? event.clipboardData.getData('text/plain') : '';")
    static native String pastedText(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer.types.indexOf('Files') >= 0;")
    static native boolean carriesFiles(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer;")
    static native JSObject dropped(Event event);

    @JSBody(params = "holder", script = "return holder.files[0] || null;")
    private static native @Nullable ChosenFile firstFile(JSObject holder);

    @JSBody(
            params = {"file", "done"},
            script =
                    "file.arrayBuffer().then(function(all) { done(new Int8Array(all)); }, function() { done(null); });")
    private static native void read(ChosenFile file, BytesCallback done);

    @JSBody(
            params = {"bytes", "encoding"},
            script =
                    "try { return new TextDecoder(encoding, {fatal: true}).decode(bytes); } catch (invalid) { return null; }")
    private static native @Nullable String decode(Int8Array bytes, String encoding);

    @JSBody(params = "field", script = "field.select(); return document.execCommand('copy');")
    private static native boolean selectAndCopy(HTMLTextAreaElement field);
}
