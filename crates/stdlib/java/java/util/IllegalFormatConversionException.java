package java.util;

public class IllegalFormatConversionException extends IllegalFormatException {

    public IllegalFormatConversionException(String message) {
        super(message);
    }
}
