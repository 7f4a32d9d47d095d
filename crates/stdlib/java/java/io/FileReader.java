package java.io;

import java.nio.charset.Charset;

public class FileReader extends InputStreamReader {

    public FileReader(String path) throws FileNotFoundException {
        super(new FileInputStream(path));
    }

    public FileReader(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public FileReader(String path, Charset charset) throws IOException {
        super(new FileInputStream(path), charset);
    }

    public FileReader(File file, Charset charset) throws IOException {
        this(file.getPath(), charset);
    }

    public FileReader(FileDescriptor descriptor) {
        super(new FileInputStream(descriptor));
    }
}
