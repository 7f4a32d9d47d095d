package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {

    public FileWriter(String path) throws IOException {
        this(path, false);
    }

    public FileWriter(String path, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends));
    }

    public FileWriter(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public FileWriter(File file) throws IOException {
        this(file, false);
    }

    public FileWriter(File file, boolean appends) throws IOException {
        this(file.getPath(), appends);
    }

    public FileWriter(File file, Charset charset) throws IOException {
        this(file, charset, false);
    }

    public FileWriter(File file, Charset charset, boolean appends) throws IOException {
        super(new FileOutputStream(file, appends), charset);
    }

    public FileWriter(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }

    public FileWriter(String path, Charset charset, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends), charset);
    }
}
