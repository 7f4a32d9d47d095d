package java.io;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

public class InputStreamReader extends ChunkReader {

    private final InputStream in;
    private Charset charset;
    private final byte[] bytes = new byte[8192];
    /** The bytes of a character that the last read cut in two. */
    private int pending;

    public InputStreamReader(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Charset.lookUp(charset));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this.in = Objects.requireNonNull(in);
        this.charset = charset;
    }

    @Override
    String more() throws IOException {
        int count = in.read(bytes, pending, bytes.length - pending), total = pending + Math.max(count, 0), whole =
            count < 0 ? total : charset.wholeLength(bytes, total);
        if (total == 0) return null;
        String text = decoder == null
            ? new String(bytes, 0, whole, charset)
            : decoder.decode(ByteBuffer.wrap(bytes, 0, whole)).toString();
        if (whole > 0) charset = charset.after(bytes);
        System.arraycopy(bytes, whole, bytes, 0, pending = total - whole);
        return text;
    }

    @Override
    public boolean ready() throws IOException {
        return super.ready() || in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        chunk = null;
        in.close();
    }

    public InputStreamReader(InputStream in, CharsetDecoder decoder) {
        this(in, decoder.charset());
        this.decoder = decoder;
    }

    /** Null if what is malformed is replaced. */
    private CharsetDecoder decoder;

    public String getEncoding() {
        return charset.historicalName();
    }
}
