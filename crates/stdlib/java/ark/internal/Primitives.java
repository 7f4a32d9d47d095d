package ark.internal;

/** What code that is shared by all primitive types needs. */
public final class Primitives {

    private Primitives() {}

    /** The little-endian number in 2, 4 or 8 bytes, which the caller has found to be in bounds. */
    public static long loadBytes(byte[] bytes, int index, int count) {
        if (count == 2) return Intrinsics.shortAt(bytes, index);
        return count == 4 ? Intrinsics.intAt(bytes, index) : Intrinsics.wordAt(bytes, index);
    }

    public static void storeBytes(byte[] bytes, int index, int count, long bits) {
        if (count == 2) Intrinsics.setShort(bytes, index, (short) bits);
        else if (count == 4) Intrinsics.setInt(bytes, index, (int) bits);
        else Intrinsics.setWord(bytes, index, bits);
    }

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
