// repeat for int long
package java.lang;

import ark.internal.Intrinsics;
import ark.internal.Numbers;
import ark.internal.Primitives;
import ark.internal.Strings;

public final class $Box$ extends Number implements Comparable<$Box$> {

    public static final int SIZE = $bits$, BYTES = SIZE / 8;
    public static final $prim$ MIN_VALUE = (($prim$) - 1) << (SIZE - 1), MAX_VALUE = ~MIN_VALUE;
    private static final long UNSIGNED_MAX = -1L >>> (64 - SIZE);

    public static $Box$ valueOf($prim$ value) {
        Intrinsics.wraps();
        return value >= -128 && value <= 127 ? Intrinsics.boxes($Box$.class)[(int) value + 128] : new $Box$(value);
    }

    public static $Box$ valueOf(String text, int radix) {
        return parse$Prim$(text, radix);
    }

    public static $Box$ decode(String text) {
        return ($prim$) Numbers.decode(text, MAX_VALUE);
    }

    public static $Box$ get$Box$(String property, $prim$ fallback) {
        return get$Box$(property, valueOf(fallback));
    }

    public static $prim$ parse$Prim$(String text) {
        return parse$Prim$(text, 10);
    }

    public static $prim$ parse$Prim$(String text, int radix) {
        return ($prim$) Numbers.parse(text, radix, MAX_VALUE);
    }

    public static $prim$ parse$Prim$(CharSequence text, int start, int end, int radix) {
        return parse$Prim$(text.subSequence(start, end).toString(), radix);
    }

    public static $prim$ parseUnsigned$Prim$(String text) {
        return parseUnsigned$Prim$(text, 10);
    }

    public static $prim$ parseUnsigned$Prim$(String text, int radix) {
        return ($prim$) Numbers.parseUnsigned(text, radix, UNSIGNED_MAX);
    }

    public static String toString($prim$ value) {
        return Strings.decimal(value);
    }

    public static String toString($prim$ value, int radix) {
        return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix);
    }

    public static String toUnsignedString($prim$ value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString($prim$ value, int radix) {
        return Strings.unsigned(
            value & UNSIGNED_MAX,
            radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix
        );
    }

    public static String toHexString($prim$ value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString($prim$ value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString($prim$ value) {
        return toUnsignedString(value, 2);
    }

    // only for int
    public static int hashCode(int value) {
        return value;
    }

    public static long toUnsignedLong(int value) {
        return value & UNSIGNED_MAX;
    }

    // end only

    // only for long
    public static int hashCode(long value) {
        return (int) (value ^ (value >>> 32));
    }

    // end only

    public static int compare($prim$ left, $prim$ right) {
        return Intrinsics.convert(left > right) - Intrinsics.convert(left < right);
    }

    public static int compareUnsigned($prim$ left, $prim$ right) {
        return compare(left + MIN_VALUE, right + MIN_VALUE);
    }

    public static $prim$ divideUnsigned($prim$ dividend, $prim$ divisor) {
        return divisor == 0 ? dividend / divisor : Intrinsics.udiv(dividend, divisor);
    }

    public static $prim$ remainderUnsigned($prim$ dividend, $prim$ divisor) {
        return divisor == 0 ? dividend % divisor : Intrinsics.urem(dividend, divisor);
    }

    public static int signum($prim$ value) {
        return compare(value, 0);
    }

    public static int bitCount($prim$ value) {
        return (int) Intrinsics.popcount(value);
    }

    public static int numberOfLeadingZeros($prim$ value) {
        return (int) Intrinsics.clz(value);
    }

    public static int numberOfTrailingZeros($prim$ value) {
        return (int) Intrinsics.ctz(value);
    }

    public static $prim$ highestOneBit($prim$ value) {
        return value & (MIN_VALUE >>> numberOfLeadingZeros(value));
    }

    public static $prim$ lowestOneBit($prim$ value) {
        return value & -value;
    }

    public static $prim$ rotateLeft($prim$ value, int distance) {
        return Intrinsics.rotl(value, distance);
    }

    public static $prim$ rotateRight($prim$ value, int distance) {
        return Intrinsics.rotl(value, -distance);
    }

    public static $prim$ reverseBytes($prim$ value) {
        return Intrinsics.bswap(value);
    }

    public static $prim$ reverse($prim$ value) {
        return reverseBytes(
            swapBits(swapBits(swapBits(value, 0x5555555555555555L, 1), 0x3333333333333333L, 2), 0x0f0f0f0f0f0f0f0fL, 4)
        );
    }

    private static $prim$ swapBits($prim$ value, long mask, int distance) {
        return ((value & ($prim$) mask) << distance) | ((value >>> distance) & ($prim$) mask);
    }

    // include NumberMethods

    public static $prim$ compress($prim$ value, $prim$ mask) {
        $prim$ result = 0;
        for ($prim$ bit = 1; mask != 0; mask &= mask - 1, bit <<= 1) if ((value & mask & -mask) != 0) result |= bit;
        return result;
    }

    public static $prim$ expand($prim$ value, $prim$ mask) {
        $prim$ result = 0;
        for (; mask != 0; mask &= mask - 1, value >>>= 1) if ((value & 1) != 0) result |= mask & -mask;
        return result;
    }

    public static $Box$ get$Box$(String property) {
        return get$Box$(property, null);
    }

    public static $Box$ get$Box$(String property, $Box$ fallback) {
        try {
            return System.getProperty(property) instanceof String text ? decode(text) : fallback;
        } catch (NumberFormatException e) {
            return fallback;
        }
    }
}
