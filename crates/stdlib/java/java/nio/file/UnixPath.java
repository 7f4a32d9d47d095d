package java.nio.file;

/** A path's text, with no repeated or trailing slash. */
record UnixPath(String text) implements Path {
    @Override
    public String toString() {
        return text;
    }
}
