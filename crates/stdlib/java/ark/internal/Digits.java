package ark.internal;

/** The shortest decimal digits that identify a finite number's magnitude: {@code 0.digits * 10^point}. */
public final class Digits {

    /** Has no leading or trailing zeros, so it is empty for zero. */
    public String digits;
    public int point;

    public Digits(String digits, int point) {
        int start = 0, end = digits.length();
        while (start < end && digits.charAt(start) == '0') start++;
        while (end > start && digits.charAt(end - 1) == '0') end--;
        this.digits = digits.substring(start, end);
        this.point = start == end ? 1 : point - start;
    }

    public static Digits of(double value) {
        return Math.abs(value) == Double.MIN_VALUE
            ? new Digits("49", -323)
            : parse(Host.doubleToString(Intrinsics.thread(), Math.abs(value)));
    }

    public static Digits of(float value) {
        return Math.abs(value) == Float.MIN_VALUE
            ? new Digits("14", -44)
            : parse(Host.floatToString(Intrinsics.thread(), Math.abs(value)));
    }

    private static Digits parse(String text) {
        int marker = text.indexOf('e'), dot = text.indexOf('.'), end = marker < 0 ? text.length() : marker, exponent =
            0;
        for (int i = end + 2; i < text.length(); i++) exponent = exponent * 10 + text.charAt(i) - '0';
        if (marker >= 0 && text.charAt(marker + 1) == '-') exponent = -exponent;
        return dot < 0
            ? new Digits(text.substring(0, end), end + exponent)
            : new Digits(text.substring(0, dot) + text.substring(dot + 1, end), dot + exponent);
    }

    /** Keeps {@code count} digits, rounding half up. */
    public Digits round(int count) {
        if (count >= digits.length()) return this;
        if (count < 0 || digits.charAt(count) < '5') return new Digits(digits.substring(0, Math.max(count, 0)), point);
        while (count > 0 && digits.charAt(count - 1) == '9') count--;
        return count == 0
            ? new Digits("1", point + 1)
            : new Digits(digits.substring(0, count - 1) + (char) (digits.charAt(count - 1) + 1), point);
    }

    /** The digits at positions {@code start..end}, with zeros beyond those that there are. */
    public String slice(int start, int end) {
        String result = Intrinsics.newLatin1(end - start);
        for (int i = start; i < end; i++) Intrinsics.setLatin1(
            result,
            i - start,
            Intrinsics.below(i, digits.length()) ? digits.charAt(i) : '0'
        );
        return result;
    }

    public String whole() {
        return point > 0 ? slice(0, point) : "0";
    }

    /** In the format of {@code Double.toString}. */
    public String toText(boolean isNegative) {
        String sign = isNegative ? "-" : "";
        if (point > -3 && point <= 7) return sign + whole() + "." + slice(point, Math.max(digits.length(), point + 1));
        return sign + slice(0, 1) + "." + slice(1, Math.max(digits.length(), 2)) + "E" + (point - 1);
    }
}
