package java.util;

public class MissingFormatArgumentException extends IllegalFormatException {

    public MissingFormatArgumentException(String message) {
        super(message);
    }
}
