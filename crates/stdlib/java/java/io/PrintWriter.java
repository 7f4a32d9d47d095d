package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;

public class PrintWriter extends Writer {

    protected Writer out;
    private final boolean flushes;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean flushes) {
        this.out = Objects.requireNonNull(out);
        this.flushes = flushes;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean flushes) {
        this(new OutputStreamWriter(out), flushes);
    }

    public PrintWriter(OutputStream out, boolean flushes, Charset charset) {
        this(new OutputStreamWriter(out, charset), flushes);
    }

    public PrintWriter(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintWriter(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(path), false, Charset.lookUp(charset));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    private void emit(String text) {
        write(text);
    }

    private synchronized void emitLine(String text) {
        emit(text);
        emit("\n");
        if (flushes) flush();
    }

    @Override
    public void write(int unit) {
        write(String.valueOf((char) unit));
    }

    @Override
    public void write(char[] chars) {
        write(new String(chars));
    }

    @Override
    public void write(char[] chars, int start, int count) {
        write(new String(chars, start, count));
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void write(String text, int start, int count) {
        try {
            out.write(text, start, count);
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
            out.close();
        } catch (IOException e) {
            setError();
        }
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        print(String.format(locale, format, arguments));
        if (flushes) flush();
        return this;
    }

    // include PrintMethods

    public PrintWriter(String path, Charset charset) throws IOException {
        this(new OutputStreamWriter(new FileOutputStream(path), charset));
    }

    public PrintWriter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new OutputStreamWriter(new FileOutputStream(file), charset));
    }
}
