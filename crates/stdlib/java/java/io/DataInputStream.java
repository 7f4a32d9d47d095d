package java.io;

public class DataInputStream extends FilterInputStream implements DataInput {

    public DataInputStream(InputStream in) {
        super(in);
    }

    @Override
    public final void readFully(byte[] bytes, int start, int count) throws IOException {
        if (in.readNBytes(bytes, start, count) < count) throw new EOFException();
    }
}
