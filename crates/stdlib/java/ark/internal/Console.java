package ark.internal;

import java.io.PrintStream;
import java.util.Objects;

/** Standard output or error, which the runtime buffers and keeps in order. */
public final class Console extends PrintStream {

    private final int descriptor;

    public Console(int descriptor) {
        super(descriptor);
        this.descriptor = descriptor;
    }

    @Override
    protected void emit(String text) {
        if (Host.writeString(Intrinsics.thread(), descriptor, text, '?') < 0) setError();
    }

    @Override
    public void write(int value) {
        write(new byte[] { (byte) value }, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
        Objects.checkFromIndexSize(start, count, bytes.length);
        if (Host.writeBytes(Intrinsics.thread(), descriptor, Intrinsics.addressOf(bytes[start]), count) < 0) setError();
    }

    @Override
    public void flush() {
        Host.flush(Intrinsics.thread());
        // A failure is reported by the next write.
        emit("");
    }

    @Override
    public void close() {
        flush();
    }
}
