package java.io;

public class PushbackInputStream extends FilterInputStream {

    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) {
        this(in, 1);
    }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        buf = new byte[pos = size];
    }

    @Override
    public int read() throws IOException {
        return pos < buf.length ? buf[pos++] & 0xff : in.read();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        int taken = Math.min(count, buf.length - pos);
        System.arraycopy(buf, pos, bytes, start, taken);
        pos += taken;
        if (taken == count) return taken;
        int more = in.read(bytes, start + taken, count - taken);
        return taken == 0 ? more : taken + Math.max(more, 0);
    }

    public void unread(int value) throws IOException {
        unread(new byte[] { (byte) value });
    }

    public void unread(byte[] bytes) throws IOException {
        unread(bytes, 0, bytes.length);
    }

    public void unread(byte[] bytes, int start, int count) throws IOException {
        if (count > pos) throw new IOException("Push back buffer is full");
        System.arraycopy(bytes, start, buf, pos -= count, count);
    }

    @Override
    public int available() throws IOException {
        return buf.length - pos + in.available();
    }

    @Override
    public long skip(long count) throws IOException {
        return readNBytes((int) Math.min(count, 1 << 16)).length;
    }

    @Override
    public boolean markSupported() {
        return false;
    }
}
