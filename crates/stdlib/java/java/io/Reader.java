package java.io;

import java.nio.CharBuffer;
import java.util.List;

public abstract class Reader implements Readable, Closeable {

    protected Object lock = this;

    protected Reader() {}

    public static Reader of(CharSequence text) {
        return new StringReader(text.toString());
    }

    public abstract int read(char[] chars, int start, int count) throws IOException;

    @Override
    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one) < 0 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        char[] chars = new char[target.remaining()];
        int count = read(chars);
        target.put(chars, 0, Math.max(count, 0));
        return count;
    }

    /** Some of the text, or null at its end. */
    String readChunk() throws IOException {
        char[] chars = new char[4096];
        int count = read(chars);
        return count < 0 ? null : new String(chars, 0, count);
    }

    public long transferTo(Writer target) throws IOException {
        long done = 0;
        for (String chunk; (chunk = readChunk()) != null; done += chunk.length()) target.write(chunk);
        return done;
    }

    public String readAllAsString() throws IOException {
        StringWriter text = new StringWriter();
        transferTo(text);
        return text.toString();
    }

    public List<String> readAllLines() throws IOException {
        return readAllAsString().lines().toList();
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() >= 0) done++;
        return done;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    public static Reader nullReader() {
        return new StringReader("");
    }
}
