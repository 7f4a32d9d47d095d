package java.io;

public class InvalidClassException extends ObjectStreamException {

    public InvalidClassException(String message) {
        super(message);
    }

    public InvalidClassException(String type, String message) {
        super(type + "; " + message);
    }
}
