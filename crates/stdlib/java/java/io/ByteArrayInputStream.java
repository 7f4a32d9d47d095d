package java.io;

import java.util.Arrays;

public class ByteArrayInputStream extends InputStream {

    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteArrayInputStream(byte[] bytes, int start, int length) {
        buf = bytes;
        pos = mark = start;
        count = Math.min(start + length, bytes.length);
    }

    @Override
    public int read() {
        return pos < count ? buf[pos++] & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int start, int length) {
        if (pos >= count) return -1;
        length = Math.min(length, available());
        System.arraycopy(buf, pos, bytes, start, length);
        pos += length;
        return length;
    }

    @Override
    public byte[] readAllBytes() {
        return Arrays.copyOfRange(buf, pos, pos = count);
    }

    @Override
    public int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = pos;
    }

    @Override
    public void reset() {
        pos = mark;
    }
}
