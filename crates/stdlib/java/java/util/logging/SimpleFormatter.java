package java.util.logging;

import ark.internal.Traces;
import java.time.ZoneId;

public class SimpleFormatter extends Formatter {

    private final String format = System.getProperty(
        "java.util.logging.SimpleFormatter.format",
        "%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n"
    );

    @Override
    public String format(LogRecord record) {
        String source = record.getSourceClassName() == null
            ? record.getLoggerName()
            : record.getSourceClassName() + " " + record.getSourceMethodName();
        String trace = record.getThrown() == null ? "" : "\n" + Traces.describe(record.getThrown());
        return format.formatted(
            record.getInstant().atZone(ZoneId.systemDefault()),
            source,
            record.getLoggerName(),
            record.getLevel(),
            formatMessage(record),
            trace
        );
    }
}
