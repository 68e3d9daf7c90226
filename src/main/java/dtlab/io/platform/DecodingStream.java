package dtlab.io.platform;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Takes UTF-8 and passes on text. A character that is split between two writes waits for its other bytes. */
final class DecodingStream extends OutputStream {
    /** Where the text goes. */
    @FunctionalInterface
    interface Sink {
        void write(String text) throws IOException;
    }

    private static final int PIECE = 4096;

    private final Sink sink;
    private final ByteBuffer waiting = ByteBuffer.allocate(PIECE);
    private final CharBuffer text = CharBuffer.allocate(PIECE);
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    DecodingStream(Sink sink) {
        this.sink = sink;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        while (done < length) {
            int count = Math.min(length - done, waiting.remaining());
            decoder.decode(waiting.put(bytes, offset + done, count).flip(), text.clear(), false);
            waiting.compact();
            sink.write(text.flip().toString());
            done += count;
        }
    }
}
