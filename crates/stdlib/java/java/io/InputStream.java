package java.io;

public abstract class InputStream implements Closeable {

    public static InputStream nullInputStream() {
        return new ByteArrayInputStream(new byte[0]);
    }

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int start, int count) throws IOException {
        for (int i = 0, value; i < count; i++) {
            if ((value = read()) < 0) return i == 0 ? -1 : i;
            bytes[start + i] = (byte) value;
        }
        return count;
    }

    /** For the library: {@link #read()} in terms of reading many. */
    protected final int readOne() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int readNBytes(byte[] bytes, int start, int count) throws IOException {
        int done = 0;
        for (int more; done < count && (more = read(bytes, start + done, count - done)) >= 0;) done += more;
        return done;
    }

    public byte[] readNBytes(int count) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(bytes, count);
        return bytes.toByteArray();
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    private long copy(OutputStream target, long most) throws IOException {
        byte[] chunk = new byte[(int) Math.clamp(most, 0, 1 << 14)];
        long done = 0;
        for (
            int count;
            done < most && (count = read(chunk, 0, (int) Math.min(chunk.length, most - done))) >= 0;
            done += count
        ) target.write(chunk, 0, count);
        return done;
    }

    public long transferTo(OutputStream target) throws IOException {
        return copy(target, Long.MAX_VALUE);
    }

    public long skip(long count) throws IOException {
        return copy(OutputStream.nullOutputStream(), count);
    }

    public void skipNBytes(long count) throws IOException {
        if (skip(count) < count) throw new EOFException();
    }

    public int available() throws IOException {
        return 0;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {}
}
