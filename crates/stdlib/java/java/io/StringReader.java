package java.io;

import java.util.Objects;

public class StringReader extends ChunkReader {

    public StringReader(String text) {
        chunk = Objects.requireNonNull(text);
    }

    @Override
    String more() {
        return null;
    }

    @Override
    public void close() {
        chunk = null;
    }
}
