package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

public class OutputStreamWriter extends GatheringWriter {

    private final OutputStream out;
    private Charset charset;

    public OutputStreamWriter(OutputStream out) {
        this(out, StandardCharsets.UTF_8);
    }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Charset.lookUp(charset));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(8192);
        this.out = out;
        this.charset = charset;
    }

    @Override
    void passOn(String text) throws IOException {
        byte[] bytes = text.getBytes(charset);
        out.write(bytes, 0, bytes.length);
        charset = charset.after(bytes);
    }

    @Override
    Closeable target() {
        return out;
    }
}
