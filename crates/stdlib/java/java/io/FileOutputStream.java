package java.io;

import ark.internal.FileCalls;
import ark.internal.OpenFile;
import java.nio.channels.FileChannel;

public class FileOutputStream extends OutputStream {

    private final OpenFile file;

    /** For the library. */
    public FileOutputStream(OpenFile file) {
        this.file = file;
    }

    public FileOutputStream(FileDescriptor descriptor) {
        this(descriptor.file);
    }

    public FileOutputStream(String path) throws FileNotFoundException {
        this(path, false);
    }

    public FileOutputStream(String path, boolean appends) throws FileNotFoundException {
        this(OpenFile.of(path, FileCalls.WRITE | FileCalls.CREATE | (appends ? FileCalls.APPEND : FileCalls.TRUNCATE)));
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean appends) throws FileNotFoundException {
        this(file.getPath(), appends);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] { (byte) value });
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        file.write(bytes, start, count);
    }

    public FileChannel getChannel() {
        return new FileChannel(file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    public final FileDescriptor getFD() throws IOException {
        return new FileDescriptor(file);
    }
}
