package java.util.logging;

import java.io.OutputStream;
import java.io.PrintWriter;

public class StreamHandler extends Handler {

    private PrintWriter writer;

    public StreamHandler() {
        setLevel(Level.INFO);
        setFormatter(new SimpleFormatter());
    }

    public StreamHandler(OutputStream out, Formatter formatter) {
        this();
        setFormatter(formatter);
        setOutputStream(out);
    }

    protected synchronized void setOutputStream(OutputStream out) {
        flush();
        writer = new PrintWriter(out);
    }

    @Override
    public synchronized void publish(LogRecord record) {
        if (writer != null && isLoggable(record)) writer.print(getFormatter().format(record));
    }

    @Override
    public synchronized void flush() {
        if (writer != null) writer.flush();
    }

    @Override
    public synchronized void close() {
        if (writer != null) writer.close();
    }
}
