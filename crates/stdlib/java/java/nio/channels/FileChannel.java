package java.nio.channels;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

public class FileChannel implements SeekableByteChannel {

    private final OpenFile file;

    /** For the library. */
    public FileChannel(OpenFile file) {
        this.file = file;
    }

    public static FileChannel open(Path path, OpenOption... options) throws IOException {
        return new FileChannel(StandardOpenOption.open(path, 0, options));
    }

    private OpenFile file() throws IOException {
        if (!isOpen()) throw new ClosedChannelException();
        return file;
    }

    public int read(ByteBuffer target) throws IOException {
        byte[] bytes = new byte[target.remaining()];
        int count = file().read(bytes, 0, bytes.length);
        target.put(bytes, 0, Math.max(count, 0));
        return count;
    }

    public int write(ByteBuffer source) throws IOException {
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        file().write(bytes, 0, bytes.length);
        return bytes.length;
    }

    public synchronized int read(ByteBuffer target, long position) throws IOException {
        long old = position();
        try {
            return position(position).read(target);
        } finally {
            position(old);
        }
    }

    public synchronized int write(ByteBuffer source, long position) throws IOException {
        long old = position();
        try {
            return position(position).write(source);
        } finally {
            position(old);
        }
    }

    public long position() throws IOException {
        return file().position();
    }

    public FileChannel position(long position) throws IOException {
        file().seek(position);
        return this;
    }

    public long size() throws IOException {
        return file().size();
    }

    public FileChannel truncate(long size) throws IOException {
        if (size < size()) file.resize(size);
        return this;
    }

    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static final int CHUNK = 1 << 16;

    public void force(boolean withMetadata) throws IOException {
        FileCalls.check(FileCalls.fileSync(Intrinsics.thread(), file().descriptor()));
    }

    public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
        long moved = 0;
        for (
            ByteBuffer chunk = ByteBuffer.allocate(CHUNK);
            moved < count && read(chunk.clear().limit((int) Math.min(CHUNK, count - moved)), position + moved) > 0;
        ) moved += target.write(chunk.flip());
        return moved;
    }

    public long transferFrom(ReadableByteChannel source, long position, long count) throws IOException {
        long moved = 0;
        for (
            ByteBuffer chunk = ByteBuffer.allocate(CHUNK);
            moved < count && source.read(chunk.clear().limit((int) Math.min(CHUNK, count - moved))) > 0;
        ) moved += write(chunk.flip(), position + moved);
        return moved;
    }
}
