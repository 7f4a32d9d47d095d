// repeat for float double
package java.lang;

import ark.internal.Digits;
import ark.internal.Intrinsics;
import ark.internal.Numbers;
import ark.internal.Primitives;

public final class $Box$ extends Number implements Comparable<$Box$> {

    public static final int SIZE = $bits$;
    public static final int BYTES = SIZE / 8;
    public static final $prim$ POSITIVE_INFINITY = 1f / 0;
    public static final $prim$ NEGATIVE_INFINITY = -1f / 0;
    public static final $prim$ NaN = 0f / 0;
    // only for float
    public static final float MAX_VALUE = 0x1.fffffep127f, MIN_NORMAL = 0x1p-126f, MIN_VALUE = 0x1p-149f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126, PRECISION = 24;

    public Float(double value) {
        this((float) value);
    }

    public static int floatToRawIntBits(float value) {
        return Intrinsics.bitcast(value);
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : floatToRawIntBits(value);
    }

    public static float intBitsToFloat(int bits) {
        return Intrinsics.bitcast(bits);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    // end only

    // only for double
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023, MIN_NORMAL = 0x1p-1022, MIN_VALUE = 0x1p-1074;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, PRECISION = 53;

    public static long doubleToRawLongBits(double value) {
        return Intrinsics.bitcast(value);
    }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value);
    }

    public static double longBitsToDouble(long bits) {
        return Intrinsics.bitcast(bits);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    // end only

    public static $Box$ valueOf($prim$ value) {
        return new $Box$(value);
    }

    public static $prim$ parse$Prim$(String text) {
        return ($prim$) Numbers.parseFloating(text, SIZE == 32);
    }

    public static String toString($prim$ value) {
        if (!isFinite(value)) return value != value ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
        return Digits.of(value).toText(Intrinsics.bitcast(value) < 0);
    }

    public static String toHexString($prim$ value) {
        if (!isFinite(value)) return toString(value);
        int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), MIN_EXPONENT);
        long significand = (long) Math.scalb((double) Math.abs(value), 52 - exponent);
        String digits = Long.toHexString(significand | (1L << 56));
        int end = digits.length();
        while (end > 3 && digits.charAt(end - 1) == '0') end--;
        return (
            (Intrinsics.bitcast(value) < 0 ? "-0x" : "0x") +
            digits.charAt(1) +
            "." +
            digits.substring(2, end) +
            "p" +
            exponent
        );
    }

    public static boolean isNaN($prim$ value) {
        return value != value;
    }

    public static boolean isInfinite($prim$ value) {
        return Math.abs(value) > MAX_VALUE;
    }

    public static boolean isFinite($prim$ value) {
        return Math.abs(value) <= MAX_VALUE;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static int compare($prim$ left, $prim$ right) {
        if (left < right) return -1;
        if (left > right) return 1;
        return left == right
            ? Long.compare(Intrinsics.bitcast(left), Intrinsics.bitcast(right))
            : Boolean.compare(left != left, right != right);
    }
    // include NumberMethods
}
