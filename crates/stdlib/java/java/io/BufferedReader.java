package java.io;

import java.util.Objects;
import java.util.stream.Stream;

public class BufferedReader extends ChunkReader {

    private final Reader in;
    private boolean followsReturn;

    public BufferedReader(Reader in) {
        this.in = Objects.requireNonNull(in);
    }

    public BufferedReader(Reader in, int size) {
        this(in);
    }

    @Override
    String more() throws IOException {
        String next = in.readChunk();
        boolean skips = followsReturn && next != null && next.startsWith("\n");
        followsReturn = false;
        return skips ? next.substring(1) : next;
    }

    public String readLine() throws IOException {
        StringBuilder earlier = null;
        while (fill()) {
            String text = chunk;
            int start = position, end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
            position = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
            followsReturn = end == text.length() - 1 && text.charAt(end) == '\r';
            if (end < text.length()) return earlier == null
                ? text.substring(start, end)
                : earlier.append(text, start, end).toString();
            earlier = (earlier == null ? new StringBuilder() : earlier).append(text, start, end);
        }
        return earlier == null ? null : earlier.toString();
    }

    public Stream<String> lines() {
        return Stream.generate(() -> {
            try {
                return readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }).takeWhile(Objects::nonNull);
    }

    @Override
    public boolean ready() throws IOException {
        return super.ready() || in.ready();
    }

    @Override
    public void close() throws IOException {
        chunk = null;
        in.close();
    }
}
