package java.io;

import ark.internal.FileCalls;
import ark.internal.OpenFile;
import java.nio.channels.FileChannel;

public class RandomAccessFile implements DataInput, DataOutput, Closeable {

    private final OpenFile file;

    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        file = OpenFile.of(path, FileCalls.READ | (mode.startsWith("rw") ? FileCalls.WRITE | FileCalls.CREATE : 0));
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        this(file.getPath(), mode);
    }

    public int read() throws IOException {
        return new FileInputStream(file).read();
    }

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int start, int count) throws IOException {
        return file.read(bytes, start, count);
    }

    @Override
    public final void readFully(byte[] bytes, int start, int count) throws IOException {
        new DataInputStream(new FileInputStream(file)).readFully(bytes, start, count);
    }

    public void write(int value) throws IOException {
        writeByte(value);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int start, int count) throws IOException {
        file.write(bytes, start, count);
    }

    public long getFilePointer() throws IOException {
        return file.position();
    }

    public void seek(long position) throws IOException {
        file.seek(position);
    }

    public long length() throws IOException {
        return file.size();
    }

    public void setLength(long length) throws IOException {
        file.resize(length);
    }

    public final FileChannel getChannel() {
        return new FileChannel(file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
