package ark.internal;

/** Making strings: concatenation, and choosing between their two encodings. */
public final class Strings {

    private Strings() {}

    static String valueOf(String string) {
        return string == null ? "null" : string;
    }

    static String valueOf(Object object) {
        return object == null ? "null" : valueOf(object.toString());
    }

    public static String allocate(long length, boolean isLatin1) {
        if (length > Integer.MAX_VALUE) Checks.outOfMemory();
        return isLatin1 ? Intrinsics.newLatin1((int) length) : Intrinsics.newUtf16((int) length);
    }

    /** Copies all of {@code part} into a new string, and gives the offset after it. */
    public static int put(String target, int offset, String part) {
        int length = Intrinsics.length(part);
        if (Intrinsics.isLatin1(target)) Intrinsics.copyBytes(part, 0, target, offset, length);
        else putWide(target, offset, part, length);
        return offset + length;
    }

    private static void putWide(String target, int offset, String part, int length) {
        if (!Intrinsics.isLatin1(part)) Intrinsics.copyChars(part, 0, target, offset, length);
        else for (int i = 0; i < length; i++) Intrinsics.setUtf16(
            target,
            offset + i,
            (char) Intrinsics.latin1At(part, i)
        );
    }

    private static long size(String part) {
        return Intrinsics.length(part);
    }

    public static boolean narrow(String a, String b) {
        return Intrinsics.isLatin1(a) & Intrinsics.isLatin1(b);
    }

    public static String concat(String a, String b) {
        String result = allocate(size(a) + size(b), narrow(a, b));
        put(result, put(result, 0, a), b);
        return result;
    }

    static String concat(String a, String b, String c) {
        String result = allocate(size(a) + size(b) + size(c), narrow(a, b) & Intrinsics.isLatin1(c));
        put(result, put(result, put(result, 0, a), b), c);
        return result;
    }

    static String concat(String a, String b, String c, String d) {
        return concat(a, b, c, d, "", "");
    }

    static String concat(String a, String b, String c, String d, String e) {
        return concat(a, b, c, d, e, "");
    }

    static String concat(String a, String b, String c, String d, String e, String f) {
        String result = allocate(
            size(a) + size(b) + size(c) + size(d) + size(e) + size(f),
            narrow(a, b) & narrow(c, d) & narrow(e, f)
        );
        put(result, put(result, put(result, put(result, put(result, put(result, 0, a), b), c), d), e), f);
        return result;
    }

    /** Copies bytes, and perhaps garbage after them up to a whole word, for which the target must have room. */
    public static void copyPadded(Object from, int start, Object to, int offset, int count) {
        if (!Intrinsics.below(count - 1, 16)) {
            Intrinsics.copyBytes(from, start, to, offset, count);
            return;
        }
        int last = (count - 1) & 8;
        Intrinsics.setWord(to, offset, Intrinsics.wordAt(from, start));
        Intrinsics.setWord(to, offset + last, Intrinsics.wordAt(from, start + last));
    }

    /** Searches a Latin-1 string a word at a time. */
    public static int indexOfByte(String text, int unit, int start) {
        long ones = 0x0101_0101_0101_0101L;
        for (int i = start, length = Intrinsics.length(text); i < length && Intrinsics.below(unit, 256); i += 8) {
            // The subtraction borrows into the top bit of the first byte that is zero.
            long word = Intrinsics.wordAt(text, i) ^ (unit * ones), zeros = (word - ones) & ~word & (ones << 7);
            int distance = (int) Intrinsics.ctz(zeros) >> 3;
            if (zeros != 0 || length - i <= 8) return distance < length - i ? i + distance : -1;
        }
        return -1;
    }

    public static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) Checks.stringRange(start, end, length);
    }

    public static String fromChars(char[] chars, int start, int count) {
        checkRange(start, start + count, chars.length);
        String result = Intrinsics.newLatin1(count);
        for (int i = 0; i < count; i++) {
            char unit = chars[start + i];
            if (unit > 0xff) {
                result = Intrinsics.newUtf16(count);
                Intrinsics.copyChars(chars, start, result, 0, count);
                break;
            }
            Intrinsics.setLatin1(result, i, unit);
        }
        return result;
    }

    public static String fromLatin1(byte[] bytes, int start, int count) {
        checkRange(start, start + count, bytes.length);
        String result = Intrinsics.newLatin1(count);
        copyPadded(bytes, start, result, 0, count);
        return result;
    }

    /** The digits of {@code value}, which is taken to be unsigned. */
    public static String unsigned(long value, int radix) {
        if (radix == 10 && value >= 0) return decimal(value);
        if ((radix & (radix - 1)) == 0) return bitGroups(value, Intrinsics.ctz(radix));
        char[] digits = new char[64];
        int start = digits.length;
        do {
            digits[--start] = Character.forDigit((int) Intrinsics.urem(value, radix), radix);
            value = Intrinsics.udiv(value, radix);
        } while (value != 0);
        return fromChars(digits, start, digits.length - start);
    }

    private static String bitGroups(long value, int bits) {
        int length = (63 - (int) Intrinsics.clz(value | 1)) / bits + 1;
        String result = Intrinsics.newLatin1(length);
        for (; length > 0; value >>>= bits) {
            int digit = (int) value & ((1 << bits) - 1);
            Intrinsics.setLatin1(result, --length, digit + (digit < 10 ? '0' : 'a' - 10));
        }
        return result;
    }

    /** Whether a number's text fits in a word, and has no sign. */
    public static boolean isShortDecimal(long value) {
        return value >= 0 && value < 100_000_000;
    }

    /** The text of such a number, and then zero bytes. It is split in halves, in pairs and in digits, side by side. */
    public static long decimalWord(long value) {
        long high = value / 10_000, halves = high | ((value - high * 10_000) << 32);
        long hundreds = ((halves * 10_486) >>> 20) & 0x7f_0000_007fL, pairs = ((halves - hundreds * 100) << 16) | hundreds;
        long tens = ((pairs * 103) >>> 10) & 0x000f_000f_000f_000fL, digits = ((pairs - tens * 10) << 8) | tens;
        return (digits | 0x3030_3030_3030_3030L) >>> (Intrinsics.ctz(digits | (1L << 56)) & 56);
    }

    public static int lengthOfWord(long word) {
        return 8 - ((int) Intrinsics.clz(word) >> 3);
    }

    public static String decimal(long value) {
        if (!isShortDecimal(value)) return longDecimal(value);
        long word = decimalWord(value);
        String result = Intrinsics.newLatin1(lengthOfWord(word));
        Intrinsics.setWord(result, 0, word);
        return result;
    }

    private static String longDecimal(long value) {
        int length = value < 0 ? 2 : 1;
        long negated = value < 0 ? value : -value;
        for (long limit = -10; negated <= limit; limit *= 10) {
            length++;
            if (limit < Long.MIN_VALUE / 10) break;
        }
        String result = Intrinsics.newLatin1(length);
        do {
            long rest = negated / 10;
            Intrinsics.setLatin1(result, --length, '0' + (int) (rest * 10 - negated));
            negated = rest;
        } while (negated != 0);
        if (value < 0) Intrinsics.setLatin1(result, 0, '-');
        return result;
    }

    /** {@code value} in decimal, with zeros in front up to {@code width}. */
    public static String padded(long value, int width) {
        String digits = decimal(Math.abs(value));
        if (value >= 0 && digits.length() >= width) return digits;
        return (value < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
