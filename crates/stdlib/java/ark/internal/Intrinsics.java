package ark.internal;

/** Operations that the compiler turns into single instructions. Nothing is checked unless it says so. */
public final class Intrinsics {

    private Intrinsics() {}

    public static native boolean isLatin1(String string);

    public static native String newLatin1(int length);

    /** At least one unit must end up above 255. */
    public static native String newUtf16(int length);

    public static native int latin1At(String string, int index);

    public static native char utf16At(String string, int index);

    public static native void setLatin1(String string, int index, int unit);

    public static native void setUtf16(String string, int index, char unit);

    /** Returns {@code string} from the constructor of {@code String} that calls this. */
    public static native void become(String string);

    /** The length of a string or an array. */
    public static native int length(Object sequence);

    /** Copies between byte arrays and Latin-1 strings. */
    public static native void copyBytes(Object from, int start, Object to, int offset, int count);

    /** Copies between char arrays and UTF-16 strings. */
    public static native void copyChars(Object from, int start, Object to, int offset, int count);

    public static native void copyReferences(Object[] from, int start, Object[] to, int offset, int count);

    public static native long classOf(Object object);

    public static native Class<?> mirror(long handle);

    public static native boolean isSubclass(long handle, long supertype);

    public static native <T> T[] newArray(long handle, int length);

    /** The preallocated boxes of a wrapper class, which must be given as a literal. */
    public static native <T> T[] boxes(Class<T> wrapper);

    public static native long thread();

    public static native long threadEntry();

    public static native void main();

    public static native Class<?>[] classes();

    /** The string literals of the program itself. */
    public static native String[] literals();

    public static native void fence();

    /** Says that the branch which calls this is rarely taken. */
    public static native void rarely();

    /** Says that the method which calls this only boxes its argument, so that a box which nothing keeps is not made. */
    public static native void wraps();

    /** Eight bytes of a byte array or a Latin-1 string. Any that lie past its end are garbage. */
    public static native long wordAt(Object bytes, int index);

    /** Every array and string is padded to a whole word. */
    public static native void setWord(Object bytes, int index, long word);

    public static native short shortAt(byte[] bytes, int index);

    public static native void setShort(byte[] bytes, int index, short value);

    public static native int intAt(byte[] bytes, int index);

    public static native void setInt(byte[] bytes, int index, int value);

    /** Whether {@code index} is in {@code 0..length}. */
    public static native boolean below(int index, int length);

    // The first argument of these names a field or an array element. Null and bounds are checked.
    /** Stores even to a final field, and without testing an array's element type. */
    public static native <T> void set(T place, T value);

    public static native <T> T getVolatile(T place);

    public static native <T> void setVolatile(T place, T value);

    /** Compare-and-swap, giving the value that was there. */
    public static native <T> T exchange(T place, T expected, T replacement);

    // repeat for int long
    public static native $prim$ getVolatile($prim$ place);

    public static native void setVolatile($prim$ place, $prim$ value);

    public static native $prim$ exchange($prim$ place, $prim$ expected, $prim$ replacement);

    public static native $prim$ fetchAdd($prim$ place, $prim$ addend);

    /** Unchecked, so that it may name the end of an array. */
    public static native long addressOf($prim$ place);

    public static native $prim$ clz($prim$ value);

    public static native $prim$ ctz($prim$ value);

    public static native $prim$ popcount($prim$ value);

    public static native $prim$ bswap($prim$ value);

    public static native $prim$ rotl($prim$ value, int distance);

    public static native $prim$ udiv($prim$ dividend, $prim$ divisor);

    public static native $prim$ urem($prim$ dividend, $prim$ divisor);

    // end repeat

    // repeat for int long float double
    public static native $prim$ abs($prim$ value);

    public static native $prim$ min($prim$ left, $prim$ right);

    public static native $prim$ max($prim$ left, $prim$ right);

    // end repeat

    // repeat for float double
    public static native $prim$ copysign($prim$ magnitude, $prim$ sign);

    public static native $prim$ fma($prim$ left, $prim$ right, $prim$ addend);

    // end repeat

    /** 1 or 0, with no branch. */
    public static native int convert(boolean value);

    public static native long mulhi(long left, long right);

    public static native long umulhi(long left, long right);

    public static native double sqrt(double value);

    public static native double floor(double value);

    public static native double ceil(double value);

    public static native double nearest(double value);

    public static native int bitcast(float value);

    public static native float bitcast(int bits);

    public static native long bitcast(double value);

    public static native double bitcast(long bits);

    /** The name of each embedded resource, followed by its bytes as Latin-1. */
    public static native String[] resources();
}
