package java.nio.charset;

public class UnmappableCharacterException extends CharacterCodingException {

    public UnmappableCharacterException(int length) {
        super("Input length = " + length);
    }
}
