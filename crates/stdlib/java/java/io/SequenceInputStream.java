package java.io;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

public class SequenceInputStream extends InputStream {

    private final Enumeration<? extends InputStream> rest;
    private InputStream current = nullInputStream();

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        rest = streams;
    }

    public SequenceInputStream(InputStream first, InputStream second) {
        this(Collections.enumeration(List.of(first, second)));
    }

    private void advance() throws IOException {
        current.close();
        current = rest.hasMoreElements() ? rest.nextElement() : null;
    }

    @Override
    public int read() throws IOException {
        return readOne();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        for (; current != null; advance()) {
            int received = current.read(bytes, start, count);
            if (received >= 0) return received;
        }
        return -1;
    }

    @Override
    public void close() throws IOException {
        while (current != null) advance();
    }
}
