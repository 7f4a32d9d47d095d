package java.util.zip;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

public class InflaterInputStream extends FilterInputStream {

    protected Inflater inf;
    protected byte[] buf = new byte[8192];
    protected int len;

    public InflaterInputStream(InputStream in) {
        this(in, new Inflater());
    }

    public InflaterInputStream(InputStream in, Inflater inflater) {
        super(in);
        inf = inflater;
    }

    protected void fill() throws IOException {
        if ((len = in.read(buf)) < 0) throw new EOFException("Unexpected end of ZLIB input stream");
        inf.setInput(buf, 0, len);
    }

    /** Returns what was read past the compressed data to the stream, which must allow that. */
    final void giveBack() throws IOException {
        ((PushbackInputStream) in).unread(buf, len - inf.getRemaining(), inf.getRemaining());
        inf.reset();
    }

    final ByteBuffer header(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) throw new EOFException();
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public int read() throws IOException {
        return readOne();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        try {
            while (true) {
                int received = inf.inflate(bytes, start, count);
                if (received > 0 || count == 0) return received;
                if (inf.finished()) return -1;
                fill();
            }
        } catch (DataFormatException e) {
            throw new ZipException(e.getMessage());
        }
    }

    @Override
    public long skip(long count) throws IOException {
        return readNBytes((int) Math.min(count, 1 << 16)).length;
    }

    @Override
    public int available() throws IOException {
        return inf.finished() ? 0 : 1;
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void close() throws IOException {
        inf.end();
        in.close();
    }
}
