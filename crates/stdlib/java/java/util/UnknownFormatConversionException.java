package java.util;

public class UnknownFormatConversionException extends IllegalFormatException {

    public UnknownFormatConversionException(String message) {
        super(message);
    }
}
