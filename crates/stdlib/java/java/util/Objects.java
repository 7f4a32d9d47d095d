package java.util;

import ark.internal.Checks;
import java.util.function.Supplier;

public final class Objects {

    private Objects() {}

    public static boolean equals(Object left, Object right) {
        return left == right || (left != null && left.equals(right));
    }

    public static boolean deepEquals(Object left, Object right) {
        if (left instanceof Object[] first && right instanceof Object[] second) return Arrays.deepEquals(first, second);
        // repeat for boolean byte short char int long float double
        if (left instanceof $prim$[] first && right instanceof $prim$[] second) return Arrays.equals(first, second);
        // end repeat
        return equals(left, right);
    }

    public static int hashCode(Object value) {
        return value == null ? 0 : value.hashCode();
    }

    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    public static String toString(Object value) {
        return String.valueOf(value);
    }

    public static String toString(Object value, String ifNull) {
        return value == null ? ifNull : value.toString();
    }

    public static String toIdentityString(Object value) {
        return value.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(value));
    }

    public static <T> int compare(T left, T right, Comparator<? super T> order) {
        return left == right ? 0 : order.compare(left, right);
    }

    public static boolean isNull(Object value) {
        return value == null;
    }

    public static boolean nonNull(Object value) {
        return value != null;
    }

    public static <T> T requireNonNull(T value) {
        if (value == null) Checks.nullPointer();
        return value;
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) throw new NullPointerException(message.get());
        return value;
    }

    public static <T> T requireNonNullElse(T value, T other) {
        return value != null ? value : requireNonNull(other, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> other) {
        return value != null ? value : requireNonNull(other.get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) Checks.index(index, length);
        return index;
    }

    public static int checkFromToIndex(int start, int end, int length) {
        if (start < 0 || start > end || end > length) throw outside(start, Integer.toString(end), length);
        return start;
    }

    public static int checkFromIndexSize(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) throw outside(start, start + " + " + count, length);
        return start;
    }

    private static RuntimeException outside(int start, String end, int length) {
        return new IndexOutOfBoundsException("Range [" + start + ", " + end + ") out of bounds for length " + length);
    }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) throw new IndexOutOfBoundsException(
            "Index " + index + " out of bounds for length " + length
        );
        return index;
    }
}
