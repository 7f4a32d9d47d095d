package java.util;

public class IllegalFormatFlagsException extends IllegalFormatException {

    public IllegalFormatFlagsException(String message) {
        super(message);
    }
}
