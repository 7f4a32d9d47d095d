package java.io;

public class PushbackReader extends Reader {

    private final Reader in;
    private final StringBuilder pushed = new StringBuilder();
    private final int size;

    public PushbackReader(Reader in) {
        this(in, 1);
    }

    public PushbackReader(Reader in, int size) {
        this.in = in;
        this.size = size;
    }

    public void unread(int unit) throws IOException {
        if (pushed.length() == size) throw new IOException("Pushback buffer overflow");
        pushed.append((char) unit);
    }

    @Override
    public int read(char[] chars, int start, int count) throws IOException {
        if (pushed.isEmpty() || count == 0) return in.read(chars, start, count);
        chars[start] = pushed.charAt(pushed.length() - 1);
        pushed.setLength(pushed.length() - 1);
        return 1;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    public void unread(char[] chars) throws IOException {
        unread(chars, 0, chars.length);
    }

    public void unread(char[] chars, int start, int count) throws IOException {
        while (count > 0) unread(chars[start + --count]);
    }
}
