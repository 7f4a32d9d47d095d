package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {

    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        written++;
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        out.write(bytes, start, count);
        written += count;
    }

    public final int size() {
        return written;
    }
}
