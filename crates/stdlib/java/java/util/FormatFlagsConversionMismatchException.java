package java.util;

public class FormatFlagsConversionMismatchException extends IllegalFormatException {

    public FormatFlagsConversionMismatchException(String message) {
        super(message);
    }
}
