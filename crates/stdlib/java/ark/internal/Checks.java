package ark.internal;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** What failed checks call. These are kept out of line and out of stack traces. */
public final class Checks {

    private Checks() {}

    public static void nullPointer() {
        throw new NullPointerException();
    }

    static void divisionByZero() {
        throw new ArithmeticException("/ by zero");
    }

    public static void negativeSize(int length) {
        throw new NegativeArraySizeException(Integer.toString(length));
    }

    public static String outOfBounds(int index, int length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    public static void arrayIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
    }

    public static void index(int index, int length) {
        throw new IndexOutOfBoundsException(outOfBounds(index, length));
    }

    public static void stringIndex(int index, int length) {
        throw new StringIndexOutOfBoundsException(outOfBounds(index, length));
    }

    public static void stringRange(int start, int end, int length) {
        throw new StringIndexOutOfBoundsException(
            "Range [" + start + ", " + end + ") out of bounds for length " + length
        );
    }

    public static void overflow(String type) {
        throw new ArithmeticException(type + " overflow");
    }

    public static void modified() {
        throw new ConcurrentModificationException();
    }

    public static void noElement() {
        throw new NoSuchElementException();
    }

    static void arrayStore(Object value) {
        throw new ArrayStoreException(value.getClass().getName());
    }

    static void noCaseMatched() {
        throw new MatchException(null, null);
    }

    static void accessorThrew(Throwable cause) {
        throw new MatchException(cause.toString(), cause);
    }

    static void stackOverflow() {
        throw new StackOverflowError();
    }

    public static void outOfMemory() {
        throw new OutOfMemoryError("Java heap space");
    }

    static void initializerThrew(Throwable cause) {
        throw cause instanceof Error error ? error : new ExceptionInInitializerError(cause);
    }

    static void initializerFailed(long handle) {
        throw new NoClassDefFoundError("Could not initialize class " + Intrinsics.mirror(handle).getName());
    }

    static void classCast(Object value, long handle) {
        String from = value.getClass().getName(), to = Intrinsics.mirror(handle).getName();
        String homes = home(from) == home(to)
            ? from + " and " + to + " are in " + home(to)
            : from + " is in " + home(from) + "; " + to + " is in " + home(to);
        throw new ClassCastException("class " + from + " cannot be cast to class " + to + " (" + homes + ")");
    }

    private static String home(String name) {
        int start = 0;
        while (name.charAt(start) == '[') start++;
        boolean isPlatform = start > 0
            ? name.length() == start + 1 || name.startsWith("java.", start + 1)
            : name.startsWith("java.", 0);
        return isPlatform ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'";
    }

    static void nullPointer(String message) {
        throw new NullPointerException(message);
    }

    public static void notReflective(Class<?> type) {
        throw new UnsupportedOperationException(
            "this use of " + type.getTypeName() + " by reflection was not compiled"
        );
    }

    /** Throws a checked exception as if it were not one. */
    public static <X extends Throwable> X unchecked(Throwable failure) throws X {
        throw (X) failure;
    }
}
