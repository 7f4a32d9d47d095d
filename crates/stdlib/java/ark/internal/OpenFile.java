package ark.internal;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Objects;

/** An open file, which the streams and channels on it share. */
public final class OpenFile implements Closeable {

    private int descriptor;

    public OpenFile(long descriptor) {
        this.descriptor = (int) descriptor;
    }

    /** Opens a file for {@code java.io}, which has one exception for all failures. */
    public static OpenFile of(String path, int flags) throws FileNotFoundException {
        long result = FileCalls.isOfKind(FileCalls.status(path, true), FileCalls.FOLDER) && !path.isEmpty()
            ? -21
            : FileCalls.open(path, flags);
        if (result < 0) throw new FileNotFoundException(path + " (" + FileCalls.reason(result) + ")");
        return new OpenFile(result);
    }

    public boolean isOpen() {
        return descriptor >= 0;
    }

    public int descriptor() throws IOException {
        if (descriptor < 0) throw new IOException("Stream Closed");
        return descriptor;
    }

    public int read(byte[] bytes, int start, int count) throws IOException {
        Objects.checkFromIndexSize(start, count, bytes.length);
        long result = FileCalls.check(
            Host.readBytes(Intrinsics.thread(), descriptor(), Intrinsics.addressOf(bytes[start]), count)
        );
        return result == 0 && count > 0 ? -1 : (int) result;
    }

    public void write(byte[] bytes, int start, int count) throws IOException {
        Objects.checkFromIndexSize(start, count, bytes.length);
        FileCalls.check(Host.writeBytes(Intrinsics.thread(), descriptor(), Intrinsics.addressOf(bytes[start]), count));
    }

    public long position() throws IOException {
        return FileCalls.check(FileCalls.fileSeek(descriptor(), 0, 1));
    }

    public void seek(long position) throws IOException {
        FileCalls.check(FileCalls.fileSeek(descriptor(), position, 0));
    }

    public long size() throws IOException {
        long position = position(), size = FileCalls.fileSeek(descriptor, 0, 2);
        seek(position);
        return size;
    }

    public void resize(long size) throws IOException {
        FileCalls.check(FileCalls.fileTruncate(descriptor(), size));
        if (position() > size) seek(size);
    }

    @Override
    public void close() {
        int open = descriptor;
        if (open >= 0 && Intrinsics.exchange(descriptor, open, -1) == open) FileCalls.fileClose(open);
    }
}
