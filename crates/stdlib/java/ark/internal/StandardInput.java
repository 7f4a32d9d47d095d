package ark.internal;

import java.io.IOException;
import java.io.InputStream;

/** Standard input. */
public final class StandardInput extends InputStream {

    private byte[] buffer;
    private int position, limit;

    private boolean fill() throws IOException {
        if (buffer == null) buffer = new byte[1 << 16];
        long count = Host.readBytes(Intrinsics.thread(), 0, Intrinsics.addressOf(buffer[0]), buffer.length);
        if (count < 0) throw new IOException("cannot read standard input");
        position = 0;
        limit = (int) count;
        return count > 0;
    }

    @Override
    public synchronized int read() throws IOException {
        return position < limit || fill() ? buffer[position++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int start, int count) throws IOException {
        if (count == 0) return 0;
        if (position == limit && !fill()) return -1;
        count = Math.min(count, limit - position);
        System.arraycopy(buffer, position, bytes, start, count);
        position += count;
        return count;
    }

    @Override
    public int available() {
        return limit - position;
    }
}
