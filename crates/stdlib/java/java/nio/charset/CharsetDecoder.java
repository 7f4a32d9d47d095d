package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;

public class CharsetDecoder {

    private final Charset charset;
    private CodingErrorAction action = CodingErrorAction.REPORT;

    CharsetDecoder(Charset charset) {
        this.charset = charset;
    }

    public final Charset charset() {
        return charset;
    }

    public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
        this.action = action;
        return this;
    }

    /** In these charsets every well-formed sequence has a character. */
    public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
        return this;
    }

    public final CharBuffer decode(ByteBuffer buffer) throws CharacterCodingException {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        String text = new String(bytes, charset);
        if (
            text.indexOf(0xfffd) < 0 ||
            action == CodingErrorAction.REPLACE ||
            Arrays.equals(charset.toBytes(text), bytes)
        ) return CharBuffer.wrap(text);
        if (action == CodingErrorAction.REPORT) throw new MalformedInputException("Input length = 1");
        return CharBuffer.wrap(text.replace(Character.toString(0xfffd), ""));
    }
}
