package java.io;

/** Reads and writes through the standard streams, which are a terminal. It cannot read a password unseen. */
public final class Console implements Flushable {

    /** For the library. */
    public static final Console INSTANCE = new Console();
    private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    private final PrintWriter writer = new PrintWriter(System.out, true);

    private Console() {}

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    public Console printf(String format, Object... arguments) {
        writer.printf(format, arguments).flush();
        return this;
    }

    public Console format(String format, Object... arguments) {
        return printf(format, arguments);
    }

    public String readLine(String format, Object... arguments) {
        return printf(format, arguments).readLine();
    }

    public String readLine() {
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        writer.flush();
    }
}
