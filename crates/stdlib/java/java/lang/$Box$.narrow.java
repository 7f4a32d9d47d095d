// repeat for byte short
package java.lang;

import ark.internal.Intrinsics;
import ark.internal.Numbers;
import ark.internal.Primitives;

public final class $Box$ extends Number implements Comparable<$Box$> {

    public static final int SIZE = $bits$, BYTES = SIZE / 8;
    public static final $prim$ MIN_VALUE = -1 << (SIZE - 1), MAX_VALUE = ~MIN_VALUE;

    public static $Box$ valueOf($prim$ value) {
        return Intrinsics.below(value + 128, 256) ? Intrinsics.boxes($Box$.class)[value + 128] : new $Box$(value);
    }

    public static $Box$ valueOf(String text, int radix) {
        return parse$Prim$(text, radix);
    }

    public static $Box$ decode(String text) {
        return ($prim$) Numbers.decode(text, MAX_VALUE);
    }

    public static $prim$ parse$Prim$(String text) {
        return parse$Prim$(text, 10);
    }

    public static $prim$ parse$Prim$(String text, int radix) {
        return ($prim$) Numbers.parseNarrow(text, radix, MAX_VALUE);
    }

    public static String toString($prim$ value) {
        return Integer.toString(value);
    }

    public static int hashCode($prim$ value) {
        return value;
    }

    public static int compare($prim$ left, $prim$ right) {
        return left - right;
    }

    public static int compareUnsigned($prim$ left, $prim$ right) {
        return toUnsignedInt(left) - toUnsignedInt(right);
    }

    public static int toUnsignedInt($prim$ value) {
        return value & ((1 << SIZE) - 1);
    }

    public static long toUnsignedLong($prim$ value) {
        return toUnsignedInt(value);
    }

    // only for short
    public static short reverseBytes(short value) {
        return (short) (Integer.reverseBytes(value) >> 16);
    }
    // end only

    // include NumberMethods
}
