package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {

    private final boolean flushes;
    private final Charset charset;

    /** For the library: a stream whose subclass does all of the writing. */
    protected PrintStream(int descriptor) {
        super(null);
        flushes = false;
        charset = null;
    }

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean flushes) {
        this(out, flushes, StandardCharsets.UTF_8);
    }

    public PrintStream(OutputStream out, boolean flushes, Charset charset) {
        super(Objects.requireNonNull(out));
        this.flushes = flushes;
        this.charset = charset;
    }

    public PrintStream(OutputStream out, boolean flushes, String charset) throws UnsupportedEncodingException {
        this(out, flushes, Charset.lookUp(charset));
    }

    public PrintStream(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    /** For the library: where all text goes. */
    protected void emit(String text) {
        writeBytes(text.getBytes(charset));
    }

    private synchronized void emitLine(String text) {
        emit(text);
        emit("\n");
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(int value) {
        writeBytes(new byte[] { (byte) value });
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int count) {
        try {
            out.write(bytes, start, count);
            if (flushes) out.flush();
        } catch (IOException e) {
            setError();
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            setError();
        }
    }

    @Override
    public void close() {
        try {
            super.close();
        } catch (IOException e) {
            setError();
        }
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return append(String.format(locale, format, arguments));
    }

    // include PrintMethods

    public PrintStream(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, charset);
    }

    public Charset charset() {
        return charset != null ? charset : StandardCharsets.UTF_8;
    }
}
