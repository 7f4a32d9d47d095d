package java.util.logging;

import java.io.Serializable;
import java.time.Instant;
import java.util.Objects;

public class LogRecord implements Serializable {

    private final Instant instant = Instant.now();
    private Level level;
    private String message, loggerName, sourceClass, sourceMethod;
    private transient Object[] parameters;
    private Throwable thrown;

    public LogRecord(Level level, String message) {
        this.level = Objects.requireNonNull(level);
        this.message = message;
    }

    public Instant getInstant() {
        return instant;
    }

    public long getMillis() {
        return instant.toEpochMilli();
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    public String getMessage() {
        return message;
    }

    public void setMessage(String message) {
        this.message = message;
    }

    public String getLoggerName() {
        return loggerName;
    }

    public void setLoggerName(String name) {
        loggerName = name;
    }

    public String getSourceClassName() {
        return sourceClass;
    }

    public void setSourceClassName(String name) {
        sourceClass = name;
    }

    public String getSourceMethodName() {
        return sourceMethod;
    }

    public void setSourceMethodName(String name) {
        sourceMethod = name;
    }

    public Object[] getParameters() {
        return parameters;
    }

    public void setParameters(Object[] parameters) {
        this.parameters = parameters;
    }

    public Throwable getThrown() {
        return thrown;
    }

    public void setThrown(Throwable thrown) {
        this.thrown = thrown;
    }
}
