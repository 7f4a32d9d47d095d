package java.io;

/** Gathers text, and passes it on in large pieces that do not split a surrogate pair. */
abstract class GatheringWriter extends Writer {

    private final StringBuilder pending = new StringBuilder();
    private final int size;
    private boolean isClosed;

    GatheringWriter(int size) {
        this.size = size;
    }

    abstract void passOn(String text) throws IOException;

    /** It is also {@code Flushable}. */
    abstract Closeable target();

    private void drain(int threshold) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (pending.length() < threshold) return;
        int end = pending.length() - (Character.isHighSurrogate(pending.charAt(pending.length() - 1)) ? 1 : 0);
        passOn(pending.substring(0, end));
        pending.delete(0, end);
    }

    @Override
    public synchronized void write(int unit) throws IOException {
        pending.append((char) unit);
        drain(size);
    }

    @Override
    public void write(char[] chars, int start, int count) throws IOException {
        write(new String(chars, start, count));
    }

    @Override
    public synchronized void write(String text, int start, int count) throws IOException {
        pending.append(text, start, start + count);
        drain(size);
    }

    @Override
    public synchronized void flush() throws IOException {
        drain(1);
        ((Flushable) target()).flush();
    }

    @Override
    public synchronized void close() throws IOException {
        if (!isClosed) try (Closeable closing = target()) {
            flush();
        } finally {
            isClosed = true;
        }
    }
}
