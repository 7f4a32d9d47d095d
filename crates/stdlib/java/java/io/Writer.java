package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {

    protected Object lock = this;

    protected Writer() {}

    public abstract void write(char[] chars, int start, int count) throws IOException;

    @Override
    public abstract void flush() throws IOException;

    @Override
    public abstract void close() throws IOException;

    public void write(int unit) throws IOException {
        write(new char[] { (char) unit });
    }

    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }

    public void write(String text) throws IOException {
        write(text, 0, text.length());
    }

    public void write(String text, int start, int count) throws IOException {
        write(text.substring(start, start + count).toCharArray());
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(text.subSequence(start, end));
    }

    @Override
    public Writer append(char unit) throws IOException {
        write(unit);
        return this;
    }

    public static Writer nullWriter() {
        return new OutputStreamWriter(OutputStream.nullOutputStream());
    }
}
