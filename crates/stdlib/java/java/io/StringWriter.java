package java.io;

public class StringWriter extends Writer {

    private final StringBuffer text = new StringBuffer();

    public StringWriter() {}

    public StringWriter(int capacity) {}

    @Override
    public void write(int unit) {
        text.append((char) unit);
    }

    @Override
    public void write(char[] chars, int start, int count) {
        text.append(chars, start, count);
    }

    @Override
    public void write(String part) {
        text.append(part);
    }

    @Override
    public void write(String part, int start, int count) {
        text.append(part, start, start + count);
    }

    @Override
    public StringWriter append(CharSequence part) {
        text.append(part);
        return this;
    }

    @Override
    public StringWriter append(char unit) {
        write(unit);
        return this;
    }

    public StringBuffer getBuffer() {
        return text;
    }

    @Override
    public void flush() {}

    @Override
    public void close() throws IOException {}

    @Override
    public String toString() {
        return text.toString();
    }
}
