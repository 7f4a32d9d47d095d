package java.io;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.function.BooleanSupplier;

public class PipedInputStream extends InputStream {

    private final ArrayDeque<Byte> buffer = new ArrayDeque<>();
    private final int capacity;
    private boolean isConnected, isFinished, isClosed;

    public PipedInputStream() {
        this(1024);
    }

    public PipedInputStream(int capacity) {
        this.capacity = capacity;
    }

    public PipedInputStream(PipedOutputStream source) throws IOException {
        this(source, 1024);
    }

    public PipedInputStream(PipedOutputStream source, int capacity) throws IOException {
        this(capacity);
        connect(source);
    }

    public synchronized void connect(PipedOutputStream source) throws IOException {
        if (isConnected || source.sink != null) throw new IOException("Already connected");
        isConnected = true;
        source.sink = this;
    }

    private void await(BooleanSupplier condition) throws IOException {
        if (!isConnected) throw new IOException("Pipe not connected");
        try {
            Waiting.until(this, () -> isClosed || isFinished || condition.getAsBoolean(), Waiting.FOREVER);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        if (isClosed) throw new IOException("Pipe closed");
        notifyAll();
    }

    synchronized void receive(byte value) throws IOException {
        await(() -> buffer.size() < capacity);
        if (isFinished) throw new IOException("Pipe closed");
        buffer.add(value);
    }

    synchronized void finish() {
        isFinished = true;
        notifyAll();
    }

    @Override
    public int read() throws IOException {
        return readOne();
    }

    @Override
    public synchronized int read(byte[] bytes, int start, int count) throws IOException {
        if (count == 0) return 0;
        await(() -> !buffer.isEmpty());
        count = Math.min(count, buffer.size());
        for (int i = 0; i < count; i++) bytes[start + i] = buffer.poll();
        return count == 0 ? -1 : count;
    }

    @Override
    public synchronized int available() throws IOException {
        return buffer.size();
    }

    @Override
    public synchronized void close() throws IOException {
        isClosed = true;
        notifyAll();
    }
}
