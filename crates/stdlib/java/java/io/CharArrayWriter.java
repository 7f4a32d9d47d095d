package java.io;

public class CharArrayWriter extends StringWriter {

    public char[] toCharArray() {
        return toString().toCharArray();
    }

    public int size() {
        return getBuffer().length();
    }

    public void reset() {
        getBuffer().setLength(0);
    }

    @Override
    public void close() {}

    public void writeTo(Writer target) throws IOException {
        target.write(toString());
    }
}
