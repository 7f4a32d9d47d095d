package java.io;

/** Reads from one string at a time. */
abstract class ChunkReader extends Reader {

    String chunk = "";
    int position;
    private int mark = -1;

    /** More text, which may be empty, or null at the end. */
    abstract String more() throws IOException;

    final boolean fill() throws IOException {
        if (chunk == null) throw new IOException("Stream closed");
        while (position == chunk.length()) {
            String next = more();
            if (next == null) return false;
            chunk = mark < 0 ? next : chunk.substring(mark) + next;
            position = chunk.length() - next.length();
            mark = Math.min(mark, 0);
        }
        return true;
    }

    @Override
    public int read() throws IOException {
        return fill() ? chunk.charAt(position++) : -1;
    }

    @Override
    public int read(char[] chars, int start, int count) throws IOException {
        if (count > 0 && !fill()) return -1;
        count = Math.min(count, chunk.length() - position);
        chunk.getChars(position, position += count, chars, start);
        return count;
    }

    @Override
    public boolean ready() throws IOException {
        return position < chunk.length();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        if (mark < 0) throw new IOException("Stream not marked");
        position = mark;
    }
}
