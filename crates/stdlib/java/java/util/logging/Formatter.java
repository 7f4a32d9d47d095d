package java.util.logging;

import java.text.MessageFormat;

public abstract class Formatter {

    protected Formatter() {}

    public abstract String format(LogRecord record);

    public String formatMessage(LogRecord record) {
        String message = record.getMessage();
        boolean isPattern =
            message != null &&
            record.getParameters() != null &&
            record.getParameters().length > 0 &&
            message.matches("(?s).*\\{\\d.*");
        return isPattern ? MessageFormat.format(message, record.getParameters()) : message;
    }
}
