package java.util;

public final class HexFormat {

    private final String delimiter, prefix;
    private final boolean isUpperCase;

    private HexFormat(String delimiter, String prefix, boolean isUpperCase) {
        this.delimiter = delimiter;
        this.prefix = prefix;
        this.isUpperCase = isUpperCase;
    }

    public static HexFormat of() {
        return ofDelimiter("");
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return new HexFormat(delimiter, "", false);
    }

    public HexFormat withDelimiter(String delimiter) {
        return new HexFormat(delimiter, prefix, isUpperCase);
    }

    public HexFormat withPrefix(String prefix) {
        return new HexFormat(delimiter, prefix, isUpperCase);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, true);
    }

    public HexFormat withLowerCase() {
        return new HexFormat(delimiter, prefix, false);
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int start, int end) {
        StringJoiner text = new StringJoiner(delimiter);
        for (int i = start; i < end; i++) text.add(prefix + toHexDigits(bytes[i]));
        return text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        int stride = prefix.length() + 2 + delimiter.length();
        if (!text.isEmpty() && (text.length() + delimiter.length()) % stride != 0) throw new IllegalArgumentException(
            "string length not even: " + text.length()
        );
        byte[] bytes = new byte[(text.length() + delimiter.length()) / stride];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(
            text,
            i * stride + prefix.length(),
            i * stride + prefix.length() + 2,
            16
        );
        return bytes;
    }

    public static int fromHexDigits(CharSequence digits) {
        return Integer.parseUnsignedInt(digits.toString(), 16);
    }

    public String toHexDigits(long value, int count) {
        String digits = "0".repeat(16) + Long.toHexString(value);
        digits = digits.substring(digits.length() - count);
        return isUpperCase ? digits.toUpperCase() : digits;
    }

    // repeat for byte short char int long
    public String toHexDigits($prim$ value) {
        return toHexDigits(value, 2 * $Box$.BYTES);
    }

    // end repeat

    public static boolean isHexDigit(int letter) {
        return letter < 128 && Character.digit(letter, 16) >= 0;
    }

    public static int fromHexDigit(int letter) {
        if (!isHexDigit(letter)) throw new NumberFormatException(
            "not a hexadecimal digit: \"" + (char) letter + "\" = " + letter
        );
        return Character.digit(letter, 16);
    }

    public static int fromHexDigits(CharSequence digits, int start, int end) {
        return fromHexDigits(digits.subSequence(start, end));
    }

    public static long fromHexDigitsToLong(CharSequence digits) {
        return Long.parseUnsignedLong(digits.toString(), 16);
    }
}
