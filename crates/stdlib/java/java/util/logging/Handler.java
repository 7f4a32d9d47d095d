package java.util.logging;

import java.util.Objects;

public abstract class Handler {

    private volatile Level level = Level.ALL;
    private volatile Formatter formatter;
    private volatile Filter filter;

    protected Handler() {}

    public abstract void publish(LogRecord record);

    public abstract void flush();

    public abstract void close();

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = Objects.requireNonNull(level);
    }

    public Formatter getFormatter() {
        return formatter;
    }

    public void setFormatter(Formatter formatter) {
        this.formatter = Objects.requireNonNull(formatter);
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
    }

    public boolean isLoggable(LogRecord record) {
        return (
            level != Level.OFF &&
            record.getLevel().intValue() >= level.intValue() &&
            (filter == null || filter.isLoggable(record))
        );
    }
}
