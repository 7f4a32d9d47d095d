package java.io;

public class PipedOutputStream extends OutputStream {

    volatile PipedInputStream sink;

    public PipedOutputStream() {}

    public PipedOutputStream(PipedInputStream sink) throws IOException {
        connect(sink);
    }

    public void connect(PipedInputStream sink) throws IOException {
        sink.connect(this);
    }

    @Override
    public void write(int value) throws IOException {
        if (sink == null) throw new IOException("Pipe not connected");
        sink.receive((byte) value);
    }

    @Override
    public void close() throws IOException {
        if (sink != null) sink.finish();
    }
}
