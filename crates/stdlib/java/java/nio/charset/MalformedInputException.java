package java.nio.charset;

public class MalformedInputException extends CharacterCodingException {

    private final int length;

    public MalformedInputException(int length) {
        super("Input length = " + length);
        this.length = length;
    }

    public int getInputLength() {
        return length;
    }
}
