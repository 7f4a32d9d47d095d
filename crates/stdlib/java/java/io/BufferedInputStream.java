package java.io;

import java.util.Arrays;

public class BufferedInputStream extends FilterInputStream {

    private byte[] buffer;
    private int position, limit, mark = -1;

    public BufferedInputStream(InputStream in) {
        this(in, 8192);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        buffer = new byte[size];
    }

    private boolean fill() throws IOException {
        if (mark < 0) position = limit = 0;
        else if (limit == buffer.length) buffer = Arrays.copyOf(buffer, limit * 2);
        limit += Math.max(in.read(buffer, limit, buffer.length - limit), 0);
        return position < limit;
    }

    @Override
    public synchronized int read() throws IOException {
        return position < limit || fill() ? buffer[position++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int start, int count) throws IOException {
        if (count > 0 && position == limit && !fill()) return -1;
        count = Math.min(count, limit - position);
        System.arraycopy(buffer, position, bytes, start, count);
        position += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        return limit - position + in.available();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int most) {
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        if (mark < 0) throw new IOException("Resetting to invalid mark");
        position = mark;
    }
}
