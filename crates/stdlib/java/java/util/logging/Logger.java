package java.util.logging;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** There are no handlers. A message of level {@code INFO} or above goes to standard error, without a time. */
public class Logger {

    private static final Map<String, Logger> LOGGERS = new HashMap<>();

    private final String name;
    private volatile Level level;

    private Logger(String name) {
        this.name = name;
    }

    public static synchronized Logger getLogger(String name) {
        return LOGGERS.computeIfAbsent(name, Logger::new);
    }

    public static Logger getGlobal() {
        return getLogger("global");
    }

    public String getName() {
        return name;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    public Logger getParent() {
        return name.isEmpty() ? null : getLogger(name.substring(0, Math.max(name.lastIndexOf('.'), 0)));
    }

    public boolean isLoggable(Level wanted) {
        if (level == null && !name.isEmpty()) return getParent().isLoggable(wanted);
        return level != Level.OFF && wanted.intValue() >= Objects.requireNonNullElse(level, Level.INFO).intValue();
    }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        if (!isLoggable(level) || level.intValue() < Level.INFO.intValue()) return;
        System.err.println(level + ": " + message.get());
        if (thrown != null) thrown.printStackTrace();
    }

    public void log(Level level, Supplier<String> message) {
        log(level, (Throwable) null, message);
    }

    public void log(Level level, String message) {
        log(level, () -> message);
    }

    public void log(Level level, String message, Throwable thrown) {
        log(level, thrown, () -> message);
    }

    public void log(Level level, String pattern, Object argument) {
        log(level, pattern, new Object[] { argument });
    }

    public void log(Level level, String pattern, Object[] arguments) {
        log(level, () -> MessageFormat.format(pattern, arguments));
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }
}
