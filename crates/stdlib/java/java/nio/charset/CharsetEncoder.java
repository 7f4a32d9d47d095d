package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public class CharsetEncoder {

    private final Charset charset;

    CharsetEncoder(Charset charset) {
        this.charset = charset;
    }

    public boolean canEncode(char unit) {
        return canEncode(String.valueOf(unit));
    }

    public boolean canEncode(CharSequence text) {
        return new String(charset.toBytes(text.toString()), charset).contentEquals(text);
    }

    public final ByteBuffer encode(CharBuffer text) throws CharacterCodingException {
        if (!canEncode(text)) throw new UnmappableCharacterException(1);
        return charset.encode(text.toString());
    }
}
