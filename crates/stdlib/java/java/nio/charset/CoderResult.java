package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;

public class CoderResult {

    public static final CoderResult UNDERFLOW = new CoderResult("UNDERFLOW", 0), OVERFLOW = new CoderResult(
        "OVERFLOW",
        0
    );
    private final String kind;
    private final int length;

    private CoderResult(String kind, int length) {
        this.kind = kind;
        this.length = length;
    }

    public static CoderResult malformedForLength(int length) {
        return new CoderResult("MALFORMED", length);
    }

    public static CoderResult unmappableForLength(int length) {
        return new CoderResult("UNMAPPABLE", length);
    }

    public boolean isUnderflow() {
        return this == UNDERFLOW;
    }

    public boolean isOverflow() {
        return this == OVERFLOW;
    }

    public boolean isError() {
        return length > 0;
    }

    public boolean isMalformed() {
        return kind.equals("MALFORMED");
    }

    public boolean isUnmappable() {
        return isError() && !isMalformed();
    }

    public int length() {
        return length;
    }

    public void throwException() throws CharacterCodingException {
        if (isError()) throw isMalformed()
            ? new MalformedInputException(length)
            : new UnmappableCharacterException(length);
        throw isOverflow() ? new BufferOverflowException() : new BufferUnderflowException();
    }

    @Override
    public String toString() {
        return isError() ? kind + "[" + length + "]" : kind;
    }
}
