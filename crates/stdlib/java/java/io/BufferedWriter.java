package java.io;

public class BufferedWriter extends GatheringWriter {

    private final Writer out;

    public BufferedWriter(Writer out) {
        this(out, 8192);
    }

    public BufferedWriter(Writer out, int size) {
        super(size);
        this.out = out;
    }

    @Override
    void passOn(String text) throws IOException {
        out.write(text);
    }

    @Override
    Closeable target() {
        return out;
    }

    public void newLine() throws IOException {
        write('\n');
    }
}
