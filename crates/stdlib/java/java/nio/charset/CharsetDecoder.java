package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;

public class CharsetDecoder {

    private String replacement = "\ufffd";

    // include CoderMethods

    public final CharsetDecoder replaceWith(String text) {
        replacement = text;
        return this;
    }

    public final float maxCharsPerByte() {
        return 1;
    }

    public final float averageCharsPerByte() {
        return charset.mostBytesPerChar() % 2 == 0 ? 0.5f : 1;
    }

    public final CoderResult flush(CharBuffer output) {
        return CoderResult.UNDERFLOW;
    }

    public final CoderResult decode(ByteBuffer input, CharBuffer output, boolean isLast) {
        while (input.hasRemaining()) {
            byte[] next = new byte[Math.min(input.remaining(), 4)];
            input.slice().get(next);
            int length = 1;
            while (length <= next.length && current.wholeLength(next, length) < length) length++;
            if (length > next.length && next.length < 4 && !isLast) break;
            next = Arrays.copyOf(next, Math.min(length, next.length));
            String text = new String(next, current);
            Charset after = current.after(next);
            if (text.indexOf(0xfffd) >= 0 && !Arrays.equals(after.toBytes(text), next)) {
                // What follows the malformed part is decoded again.
                length = Math.max(next.length - after.toBytes(text.substring(1)).length, 1);
                if (onMalformed == CodingErrorAction.REPORT) return CoderResult.malformedForLength(length);
                text = onMalformed == CodingErrorAction.REPLACE ? replacement : "";
            }
            if (output.remaining() < text.length()) return CoderResult.OVERFLOW;
            output.put(text);
            input.position(input.position() + length);
            current = after;
        }
        return CoderResult.UNDERFLOW;
    }

    public final CharBuffer decode(ByteBuffer input) throws CharacterCodingException {
        CharBuffer output = charset.decode(input.slice());
        if (output.toString().indexOf(0xfffd) < 0) {
            input.position(input.limit());
            return output;
        }
        CoderResult result = reset()
            .decode(input, output = CharBuffer.allocate(input.remaining() * Math.max(replacement.length(), 1)), true);
        if (result.isError()) result.throwException();
        return output.flip();
    }
}
