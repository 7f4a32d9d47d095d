package java.io;

import ark.internal.FileCalls;
import ark.internal.OpenFile;
import java.nio.channels.FileChannel;

public class FileInputStream extends InputStream {

    private final OpenFile file;

    /** For the library. */
    public FileInputStream(OpenFile file) {
        this.file = file;
    }

    public FileInputStream(FileDescriptor descriptor) {
        this(descriptor.file);
    }

    public FileInputStream(String path) throws FileNotFoundException {
        this(OpenFile.of(path, FileCalls.READ));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    @Override
    public int read() throws IOException {
        return readOne();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        return file.read(bytes, start, count);
    }

    @Override
    public int available() throws IOException {
        return FileCalls.fileSeek(file.descriptor(), 0, 1) < 0
            ? 0
            : Math.clamp(file.size() - file.position(), 0, Integer.MAX_VALUE);
    }

    public FileChannel getChannel() {
        return new FileChannel(file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
