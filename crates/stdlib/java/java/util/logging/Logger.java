package java.util.logging;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** No configuration file is read. The root logger writes level {@code INFO} and above to standard error. */
public class Logger {

    public static final String GLOBAL_LOGGER_NAME = "global";
    static final Map<String, Logger> LOGGERS = new ConcurrentHashMap<>();
    private final String name;
    private final List<Handler> handlers = new CopyOnWriteArrayList<>();
    private volatile Level level;
    private volatile Filter filter;
    private volatile boolean usesParentHandlers = true;

    private Logger(String name) {
        this.name = name;
        if (!"".equals(name)) return;
        level = Level.INFO;
        handlers.add(new ConsoleHandler());
    }

    public static Logger getLogger(String name) {
        return LOGGERS.computeIfAbsent(name, Logger::new);
    }

    public static Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public static Logger getAnonymousLogger() {
        return new Logger(null);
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

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
    }

    public void addHandler(Handler handler) {
        handlers.add(Objects.requireNonNull(handler));
    }

    public void removeHandler(Handler handler) {
        handlers.remove(handler);
    }

    public Handler[] getHandlers() {
        return handlers.toArray(new Handler[0]);
    }

    public boolean getUseParentHandlers() {
        return usesParentHandlers;
    }

    public void setUseParentHandlers(boolean uses) {
        usesParentHandlers = uses;
    }

    public Logger getParent() {
        for (int dot = name == null ? -1 : name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) if (
            LOGGERS.get(name.substring(0, dot)) instanceof Logger parent
        ) return parent;
        return "".equals(name) ? null : getLogger("");
    }

    public boolean isLoggable(Level wanted) {
        if (level == null && getParent() != null) return getParent().isLoggable(wanted);
        return level != Level.OFF && wanted.intValue() >= Objects.requireNonNullElse(level, Level.INFO).intValue();
    }

    public void log(LogRecord record) {
        if (!isLoggable(record.getLevel()) || (filter != null && !filter.isLoggable(record))) return;
        for (
            Logger logger = this;
            logger != null;
            logger = logger.usesParentHandlers ? logger.getParent() : null
        ) for (Handler handler : logger.handlers) handler.publish(record);
    }

    private void log(Level level, Supplier<String> message, Object[] parameters, Throwable thrown) {
        if (!isLoggable(level)) return;
        LogRecord record = new LogRecord(level, message.get());
        record.setLoggerName(name);
        record.setParameters(parameters);
        record.setThrown(thrown);
        Stream.of(new Throwable().getStackTrace())
            .filter(frame -> !frame.getClassName().equals(Logger.class.getName()))
            .findFirst()
            .ifPresent(frame -> {
                record.setSourceClassName(frame.getClassName());
                record.setSourceMethodName(frame.getMethodName());
            });
        log(record);
    }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        log(level, message, null, thrown);
    }

    public void log(Level level, Supplier<String> message) {
        log(level, message, null, null);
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
        log(level, () -> pattern, arguments, null);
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

    public void severe(Supplier<String> message) {
        log(Level.SEVERE, message);
    }

    public void warning(Supplier<String> message) {
        log(Level.WARNING, message);
    }

    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    public void fine(Supplier<String> message) {
        log(Level.FINE, message);
    }

    /** No logger has a bundle. */
    public String getResourceBundleName() {
        return null;
    }

    public ResourceBundle getResourceBundle() {
        return null;
    }
}
