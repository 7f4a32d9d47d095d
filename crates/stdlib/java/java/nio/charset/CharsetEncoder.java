package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public class CharsetEncoder {

    private byte[] replacement = { '?' };

    // include CoderMethods

    public final CharsetEncoder replaceWith(byte[] bytes) {
        replacement = bytes.clone();
        return this;
    }

    public final float maxBytesPerChar() {
        return charset.mostBytesPerChar();
    }

    public final float averageBytesPerChar() {
        return charset == StandardCharsets.UTF_8 ? 1.1f : Math.min(maxBytesPerChar(), 2);
    }

    public boolean canEncode(char unit) {
        return canEncode(String.valueOf(unit));
    }

    public boolean canEncode(CharSequence text) {
        return new String(charset.toBytes(text.toString()), charset).contentEquals(text);
    }

    public final CoderResult flush(ByteBuffer output) {
        return CoderResult.UNDERFLOW;
    }

    public final CoderResult encode(CharBuffer input, ByteBuffer output, boolean isLast) {
        while (
            input.hasRemaining() && (isLast || input.remaining() > 1 || !Character.isHighSurrogate(input.charAt(0)))
        ) {
            String letter = Character.toString(Character.codePointAt(input, 0));
            byte[] bytes = current.toBytes(letter);
            if (!canEncode(letter)) {
                boolean isMalformed = letter.length() == 1 && Character.isSurrogate(letter.charAt(0));
                CodingErrorAction action = isMalformed ? onMalformed : onUnmappable;
                if (action == CodingErrorAction.REPORT) return isMalformed
                    ? CoderResult.malformedForLength(1)
                    : CoderResult.unmappableForLength(letter.length());
                bytes = action == CodingErrorAction.REPLACE ? replacement : new byte[0];
            }
            if (output.remaining() < bytes.length) return CoderResult.OVERFLOW;
            output.put(bytes);
            input.position(input.position() + letter.length());
            current = current.after(bytes);
        }
        return CoderResult.UNDERFLOW;
    }

    public final ByteBuffer encode(CharBuffer input) throws CharacterCodingException {
        if (canEncode(input.toString())) return charset.encode(input);
        ByteBuffer output = ByteBuffer.allocate(
            input.remaining() * Math.max(charset.mostBytesPerChar(), replacement.length)
        );
        CoderResult result = reset().encode(input, output, true);
        if (result.isError()) result.throwException();
        return output.flip();
    }
}
