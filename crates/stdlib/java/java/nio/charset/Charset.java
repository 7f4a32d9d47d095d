package java.nio.charset;

import ark.internal.Intrinsics;
import ark.internal.Strings;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Set;

/** The six charsets that every platform has. */
public class Charset implements Comparable<Charset> {

    enum Form {
        UTF_8,
        ASCII,
        LATIN_1,
        MARKED,
        BIG_ENDIAN,
        LITTLE_ENDIAN,
    }

    private final String name;
    private final Form form;

    Charset(String name, Form form) {
        this.name = name;
        this.form = form;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    private static Charset find(String name) {
        return switch (name.toUpperCase().replace("-", "").replace("_", "")) {
            case "UTF8" -> StandardCharsets.UTF_8;
            case "USASCII", "ASCII" -> StandardCharsets.US_ASCII;
            case "ISO88591", "LATIN1" -> StandardCharsets.ISO_8859_1;
            case "UTF16" -> StandardCharsets.UTF_16;
            case "UTF16BE" -> StandardCharsets.UTF_16BE;
            case "UTF16LE" -> StandardCharsets.UTF_16LE;
            default -> null;
        };
    }

    public static boolean isSupported(String name) {
        return find(name) != null;
    }

    public static Charset forName(String name) {
        if (!isSupported(name)) throw new UnsupportedCharsetException(name);
        return find(name);
    }

    /** For the library: {@link #forName} with the exception that older methods throw. */
    public static Charset lookUp(String name) throws UnsupportedEncodingException {
        if (!isSupported(name)) throw new UnsupportedEncodingException(name);
        return find(name);
    }

    public final String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    @Override
    public final String toString() {
        return name;
    }

    @Override
    public final int compareTo(Charset other) {
        return name.compareToIgnoreCase(other.name);
    }

    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this);
    }

    public CharsetEncoder newEncoder() {
        return new CharsetEncoder(this);
    }

    public final ByteBuffer encode(String text) {
        return ByteBuffer.wrap(toBytes(text));
    }

    public final CharBuffer decode(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return CharBuffer.wrap(new String(bytes, this));
    }

    private boolean isWide() {
        return form.compareTo(Form.MARKED) >= 0;
    }

    /** For the library: the charset for what follows the first bytes of a stream, which may have been a byte order mark. */
    public final Charset after(byte[] first) {
        return form != Form.MARKED
            ? this
            : first.length > 1 && first[0] == -1 && first[1] == -2
                ? StandardCharsets.UTF_16LE
                : StandardCharsets.UTF_16BE;
    }

    /** For the library: how many of the first {@code count} bytes make whole characters. */
    public final int wholeLength(byte[] bytes, int count) {
        if (isWide()) return (
            (count & ~1) -
            (count > 1 && (bytes[(count & ~1) - (form == Form.LITTLE_ENDIAN ? 1 : 2)] & 0xfc) == 0xd8 ? 2 : 0)
        );
        for (int back = 1; form == Form.UTF_8 && back <= Math.min(3, count) && bytes[count - back] < 0; back++) if (
            Integer.numberOfLeadingZeros(~bytes[count - back] << 24) > back
        ) return count - back;
        return count;
    }

    /** For the library: decodes, with U+FFFD for what is malformed. */
    public final String decode(byte[] bytes, int start, int count) {
        if (form == Form.UTF_8) return new String(bytes, start, count);
        if (form == Form.LATIN_1) return Strings.fromLatin1(bytes, start, count);
        Strings.checkRange(start, start + count, bytes.length);
        StringBuilder text = new StringBuilder(count);
        int high = after(Arrays.copyOfRange(bytes, start, start + Math.min(count, 2))).form == Form.LITTLE_ENDIAN
            ? 1
            : 0;
        for (int i = start; i < start + count; i += isWide() ? 2 : 1) text.append(
            (char) (!isWide()
                    ? (bytes[i] < 0 ? 0xfffd : bytes[i])
                    : i + 1 == start + count ? 0xfffd : (bytes[i + high] << 8) | (bytes[i + 1 - high] & 0xff))
        );
        return text.substring(form == Form.MARKED && count > 1 && text.charAt(0) == 0xfeff ? 1 : 0);
    }

    /** For the library: encodes, with {@code ?} for what has no encoding. */
    public final byte[] toBytes(String text) {
        if (form == Form.MARKED && !text.isEmpty()) text = (char) 0xfeff + text;
        byte[] bytes = new byte[text.length() *
        (isWide() ? 2 : form != Form.UTF_8 ? 1 : Intrinsics.isLatin1(text) ? 2 : 3)];
        int count = 0, limit = form == Form.LATIN_1 ? 0x100 : 0x80;
        for (int i = 0; i < text.length(); i++) {
            int letter = text.charAt(i);
            if (isWide()) {
                bytes[count++] = (byte) (form == Form.LITTLE_ENDIAN ? letter : letter >> 8);
                bytes[count++] = (byte) (form == Form.LITTLE_ENDIAN ? letter >> 8 : letter);
            } else if (letter < limit) bytes[count++] = (byte) letter;
            else {
                letter = text.codePointAt(i);
                i += Character.charCount(letter) - 1;
                int rest = form != Form.UTF_8 || letter >> 11 == 0x1b
                    ? 0
                    : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
                bytes[count++] = (byte) (rest == 0 ? '?' : (0xff80 >> rest) | (letter >> (6 * rest)));
                while (rest-- > 0) bytes[count++] = (byte) (0x80 | ((letter >> (6 * rest)) & 0x3f));
            }
        }
        return Arrays.copyOf(bytes, count);
    }

    /** For the library: the name that {@code java.io} gives. */
    public final String historicalName() {
        return form == Form.UTF_8 ? "UTF8" : form == Form.LATIN_1 ? "ISO8859_1" : form == Form.ASCII ? "ASCII" : name;
    }

    public boolean canEncode() {
        return true;
    }

    public boolean contains(Charset other) {
        return other == this || other.form == Form.ASCII || form == Form.UTF_8 || isWide();
    }

    public final ByteBuffer encode(CharBuffer text) {
        ByteBuffer bytes = encode(text.toString());
        text.position(text.limit());
        return bytes;
    }

    final int mostBytesPerChar() {
        return form == Form.UTF_8 ? 3 : form == Form.MARKED ? 4 : isWide() ? 2 : 1;
    }

    public final Set<String> aliases() {
        return historicalName().equals(name) ? Set.of() : Set.of(historicalName());
    }

    public static Charset forName(String name, Charset fallback) {
        return isSupported(name) ? find(name) : fallback;
    }
}
