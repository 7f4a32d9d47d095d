package ark.internal;

/** Comparisons that code shared by all primitive types needs. */
public final class Primitives {

    private Primitives() {}

    public static long bitsOf(long value) {
        return value;
    }

    public static long bitsOf(float value) {
        return Intrinsics.bitcast(value);
    }

    public static long bitsOf(double value) {
        return Intrinsics.bitcast(value);
    }

    public static float floatOfBits(long bits) {
        return Intrinsics.bitcast((int) bits);
    }

    public static double doubleOfBits(long bits) {
        return Intrinsics.bitcast(bits);
    }

    // repeat for char short int long
    public static $prim$ $prim$OfBits(long bits) {
        return ($prim$) bits;
    }

    // end repeat

    // repeat for boolean int long
    public static boolean same($prim$ left, $prim$ right) {
        return left == right;
    }

    // end repeat

    // repeat for float double
    /** Equality as boxes have it: NaN equals itself, and the zeros differ. */
    public static boolean same($prim$ left, $prim$ right) {
        return $Box$.compare(left, right) == 0;
    }
    // end repeat
}
