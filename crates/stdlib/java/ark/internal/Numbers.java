package ark.internal;

/** Reads integers and floating-point numbers. */
public final class Numbers {

    private Numbers() {}

    public static NumberFormatException malformed(CharSequence text, int radix) {
        if (text == null) return new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX) return new NumberFormatException(
            "radix " + radix + " less than Character.MIN_RADIX"
        );
        if (radix > Character.MAX_RADIX) return new NumberFormatException(
            "radix " + radix + " greater than Character.MAX_RADIX"
        );
        return new NumberFormatException(
            "For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix)
        );
    }

    /** A number in {@code -max - 1..max}. It is accumulated as a negative one, which has the larger range. */
    public static long parse(String text, int radix, long max) {
        if (text == null || text.isEmpty()) throw malformed(text, radix);
        boolean isNegative = text.charAt(0) == '-';
        int start = isNegative || text.charAt(0) == '+' ? 1 : 0;
        long limit = isNegative ? -max - 1 : -max, value = 0;
        if (start == text.length()) throw malformed(text, radix);
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (
                digit < 0 ||
                (value < Long.MIN_VALUE / Character.MAX_RADIX && value < limit / radix) ||
                value * radix < limit + digit
            ) throw malformed(text, radix);
            value = value * radix - digit;
        }
        return isNegative ? value : -value;
    }

    public static int parseNarrow(String text, int radix, int max) {
        int value = Integer.parseInt(text, radix);
        if (value > max || value < -max - 1) throw new NumberFormatException(
            "Value out of range. Value:\"" + text + "\" Radix:" + radix
        );
        return value;
    }

    public static long parseUnsigned(String text, int radix, long max) {
        if (text == null || text.isEmpty() || text.equals("+")) throw malformed(text, radix);
        if (text.charAt(0) == '-') throw new NumberFormatException(
            "Illegal leading minus sign on unsigned string " + text + "."
        );
        long value = 0;
        for (int i = text.charAt(0) == '+' ? 1 : 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) throw malformed(text, radix);
            if (
                Long.compareUnsigned(value, Long.divideUnsigned(max - digit, radix)) > 0
            ) throw new NumberFormatException(
                "String value " + text + " exceeds range of unsigned " + (max < 0 ? "long." : "int.")
            );
            value = value * radix + digit;
        }
        return value;
    }

    public static long decode(String text, long max) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int prefix = text.regionMatches(true, start, "0x", 0, 2) ? 2 : text.startsWith("#", start) ? 1 : 0;
        int radix = prefix > 0 ? 16 : text.startsWith("0", start) ? 8 : 10;
        return parse(text.substring(0, start) + text.substring(start + prefix), radix, max);
    }

    public static double parseFloating(String written, boolean isFloat) {
        String text = written.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        int start = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0, end = text.length();
        double sign = text.charAt(0) == '-' ? -1 : 1;
        if (end == start + 3 && text.endsWith("NaN")) return Double.NaN;
        if (end == start + 8 && text.endsWith("Infinity")) return sign * Double.POSITIVE_INFINITY;
        if ("fFdD".indexOf(text.charAt(end - 1)) >= 0) end--;
        if (text.regionMatches(true, start, "0x", 0, 2)) return (
            sign * parseHexadecimal(text.substring(start + 2, end).toLowerCase(), written)
        );
        boolean isPlain = Intrinsics.isLatin1(text) && start < end && text.charAt(start) <= '9';
        double value = !isPlain ? Double.NaN : isFloat ? Pure.parseFloat(text, 0, end) : Pure.parseDouble(text, 0, end);
        if (value == value) return value;
        throw text.indexOf('.') != text.lastIndexOf('.')
            ? new NumberFormatException("multiple points")
            : malformed(text, 10);
    }

    private static double parseHexadecimal(String text, String written) {
        int marker = text.indexOf('p'), point = text.indexOf('.');
        if (marker < 0) throw malformed(written, 10);
        int exponent = Integer.parseInt(text.substring(marker + 1)) - (point < 0 ? 0 : 4 * (marker - point - 1));
        long bits = 0;
        for (int i = 0; i < marker; i++) {
            if (i == point) continue;
            int digit = Character.digit(text.charAt(i), 16);
            if (digit < 0) throw malformed(written, 10);
            boolean isFull = bits >> 58 != 0;
            bits = isFull ? bits | Integer.signum(digit) : (bits << 4) | digit;
            if (isFull) exponent += 4;
        }
        return Math.scalb((double) bits, exponent);
    }
}
