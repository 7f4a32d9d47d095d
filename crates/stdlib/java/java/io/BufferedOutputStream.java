package java.io;

public class BufferedOutputStream extends FilterOutputStream {

    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final int size;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        this.size = size;
    }

    private synchronized void drain(int threshold) throws IOException {
        if (pending.size() >= threshold) {
            pending.writeTo(out);
            pending.reset();
        }
    }

    @Override
    public synchronized void write(int value) throws IOException {
        pending.write(value);
        drain(size);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int count) throws IOException {
        pending.write(bytes, start, count);
        drain(size);
    }

    @Override
    public void flush() throws IOException {
        drain(1);
        out.flush();
    }
}
