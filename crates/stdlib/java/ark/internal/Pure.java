package ark.internal;

/** Runtime functions whose results depend only on their arguments. */
public final class Pure {

    private Pure() {}

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double atan2(double y, double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double pow(double x, double y);

    public static native double log(double x);

    public static native double log1p(double x);

    public static native double log10(double x);

    public static native double cbrt(double x);

    public static native double strictCbrt(double x);

    public static native double hypot(double x, double y);

    public static native double remainder(double x, double y);

    public static native boolean stringsEqual(String left, String right);

    /** Also caches it in the string. */
    public static native int stringHash(String text);

    public static native int stringsCompare(String left, String right);

    public static native int stringIndexOf(String text, String pattern, int from);

    public static native double parseDouble(String text, int start, int end);

    public static native float parseFloat(String text, int start, int end);

    /** The general category, numbered as in {@code Character}. */
    public static native int unicodeCategory(int codePoint);

    /** The code point at {@code index} of the full case mapping, or 0 past its end. */
    public static native int unicodeUpper(int codePoint, int index);

    public static native int unicodeLower(int codePoint, int index);

    /** The address, which the object then keeps for life. */
    public static native long identity(Object object);

    public static native int secretHash(String text);

    public static native int secretHashOfBits(long bits);
}
