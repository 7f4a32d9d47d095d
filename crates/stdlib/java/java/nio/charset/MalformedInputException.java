package java.nio.charset;

public class MalformedInputException extends CharacterCodingException {

    public MalformedInputException(String message) {
        super(message);
    }
}
