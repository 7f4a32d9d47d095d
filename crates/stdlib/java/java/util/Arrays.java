package java.util;

import ark.internal.*;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.*;
import java.util.stream.*;

public class Arrays {

    private Arrays() {}

    static void checkRange(int length, int start, int end) {
        if (start > end) throw new IllegalArgumentException("fromIndex(" + start + ") > toIndex(" + end + ")");
        if (start < 0 || end > length) throw new ArrayIndexOutOfBoundsException(start < 0 ? start : end);
    }

    private static int span(int start, int end) {
        if (start > end) throw new IllegalArgumentException(start + " > " + end);
        return end - start;
    }

    // repeat for boolean byte short char int long float double
    public static $prim$[] copyOf($prim$[] values, int length) {
        $prim$[] copy = new $prim$[length];
        System.arraycopy(values, 0, copy, 0, Math.min(length, values.length));
        return copy;
    }

    public static $prim$[] copyOfRange($prim$[] values, int start, int end) {
        $prim$[] copy = new $prim$[span(start, end)];
        System.arraycopy(values, start, copy, 0, Math.min(end, values.length) - start);
        return copy;
    }

    public static void fill($prim$[] values, $prim$ value) {
        for (int i = 0; i < values.length; i++) values[i] = value;
    }

    public static void fill($prim$[] values, int start, int end, $prim$ value) {
        checkRange(values.length, start, end);
        for (int i = start; i < end; i++) values[i] = value;
    }

    public static boolean equals($prim$[] left, $prim$[] right) {
        return (
            left == right || (left != null && right != null && left.length == right.length && mismatch(left, right) < 0)
        );
    }

    public static boolean equals($prim$[] left, int start, int end, $prim$[] right, int otherStart, int otherEnd) {
        return equals(copyOfRange(left, start, end), copyOfRange(right, otherStart, otherEnd));
    }

    public static int mismatch($prim$[] left, $prim$[] right) {
        int shared = Math.min(left.length, right.length);
        for (int i = 0; i < shared; i++) if (!Primitives.same(left[i], right[i])) return i;
        return left.length == right.length ? -1 : shared;
    }

    public static int compare($prim$[] left, $prim$[] right) {
        if (left == null || right == null) return Boolean.compare(left != null, right != null);
        int index = mismatch(left, right);
        return index < 0 || index == Math.min(left.length, right.length)
            ? left.length - right.length
            : $Box$.compare(left[index], right[index]);
    }

    public static int hashCode($prim$[] values) {
        if (values == null) return 0;
        int hash = 1;
        for ($prim$ value : values) hash = 31 * hash + $Box$.hashCode(value);
        return hash;
    }

    public static String toString($prim$[] values) {
        if (values == null) return "null";
        StringBuilder text = new StringBuilder(64).append('[');
        for (int i = 0; i < values.length; i++) text.append(i > 0 ? ", " : "").append(values[i]);
        return text.append(']').toString();
    }

    // only for byte short char int long float double
    public static void sort($prim$[] values) {
        Sorts.sort(values, 0, values.length);
    }

    public static void sort($prim$[] values, int start, int end) {
        checkRange(values.length, start, end);
        Sorts.sort(values, start, end);
    }

    public static void parallelSort($prim$[] values, int start, int end) {
        sort(values, start, end);
    }

    public static void parallelSort($prim$[] values) {
        sort(values);
    }

    public static int binarySearch($prim$[] values, $prim$ key) {
        return binarySearch(values, 0, values.length, key);
    }

    public static int binarySearch($prim$[] values, int start, int end, $prim$ key) {
        checkRange(values.length, start, end);
        return search(start, end, i -> $Box$.compare(values[i], key));
    }

    // end only

    // only for int long double
    public static void setAll($prim$[] values, $FromIndex$ generator) {
        for (int i = 0; i < values.length; i++) values[i] = generator.applyAs$Prim$(i);
    }

    public static void parallelSetAll($prim$[] values, $FromIndex$ generator) {
        setAll(values, generator);
    }

    public static void parallelPrefix($prim$[] values, $Prim$BinaryOperator combine) {
        for (int i = 1; i < values.length; i++) values[i] = combine.applyAs$Prim$(values[i - 1], values[i]);
    }

    public static $Prim$Stream stream($prim$[] values) {
        return stream(values, 0, values.length);
    }

    public static $Prim$Stream stream($prim$[] values, int start, int end) {
        checkRange(values.length, start, end);
        return $Prim$Pipeline.of(values, start, end);
    }

    // end only
    // end repeat

    /** Binary search, where {@code probe} compares the element at an index with the key. */
    static int search(int start, int end, IntUnaryOperator probe) {
        for (int last = end - 1; start <= last;) {
            int middle = (start + last) >>> 1, order = probe.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) start = middle + 1;
            else last = middle - 1;
        }
        return -start - 1;
    }

    static <T> T[] newLike(T[] model, int length) {
        if (length < 0) Checks.negativeSize(length);
        return Intrinsics.newArray(Intrinsics.classOf(Objects.requireNonNull(model)), length);
    }

    public static <T> T[] copyOf(T[] values, int length) {
        T[] copy = newLike(values, length);
        Intrinsics.copyReferences(values, 0, copy, 0, Math.min(length, values.length));
        return copy;
    }

    public static <T, U> T[] copyOf(U[] values, int length, Class<? extends T[]> type) {
        T[] copy = (T[]) Array.newInstance(type.getComponentType(), length);
        System.arraycopy(values, 0, copy, 0, Math.min(length, values.length));
        return copy;
    }

    public static <T> T[] copyOfRange(T[] values, int start, int end) {
        T[] copy = newLike(values, span(start, end));
        System.arraycopy(values, start, copy, 0, Math.min(end, values.length) - start);
        return copy;
    }

    public static void fill(Object[] values, Object value) {
        fill(values, 0, values.length, value);
    }

    public static void fill(Object[] values, int start, int end, Object value) {
        checkRange(values.length, start, end);
        for (int i = start; i < end; i++) values[i] = value;
    }

    public static <T> void setAll(T[] values, IntFunction<? extends T> generator) {
        for (int i = 0; i < values.length; i++) values[i] = generator.apply(i);
    }

    private static boolean allPairs(Object[] left, Object[] right, BiPredicate<Object, Object> test) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (!test.test(left[i], right[i])) return false;
        return true;
    }

    public static boolean equals(Object[] left, Object[] right) {
        return allPairs(left, right, Objects::equals);
    }

    public static boolean deepEquals(Object[] left, Object[] right) {
        return allPairs(left, right, Objects::deepEquals);
    }

    public static <T extends Comparable<? super T>> int compare(T[] left, T[] right) {
        for (int i = 0, order; i < Math.min(left.length, right.length); i++) if (
            (order = left[i].compareTo(right[i])) != 0
        ) return order;
        return left.length - right.length;
    }

    public static int hashCode(Object[] values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + Objects.hashCode(value);
        return hash;
    }

    public static int deepHashCode(Object[] values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + deepHash(value);
        return hash;
    }

    private static int deepHash(Object value) {
        // repeat for boolean byte short char int long float double
        if (value instanceof $prim$[] values) return hashCode(values);
        // end repeat
        return value instanceof Object[] values ? deepHashCode(values) : Objects.hashCode(value);
    }

    public static String toString(Object[] values) {
        return values == null ? "null" : asList(values).toString();
    }

    public static String deepToString(Object[] values) {
        return deepText(values, new ArrayList<>());
    }

    private static String deepText(Object value, List<Object[]> open) {
        // repeat for boolean byte short char int long float double
        if (value instanceof $prim$[] values) return toString(values);
        // end repeat
        if (!(value instanceof Object[] values)) return String.valueOf(value);
        if (open.contains(values)) return "[...]";
        open.add(values);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : values) text.add(deepText(element, open));
        open.removeLast();
        return text.toString();
    }

    public static void sort(Object[] values) {
        sort(values, null);
    }

    public static void sort(Object[] values, int start, int end) {
        sort(values, start, end, null);
    }

    public static <T> void sort(T[] values, Comparator<? super T> order) {
        Sorts.sort(values, 0, values.length, order);
    }

    public static <T> void sort(T[] values, int start, int end, Comparator<? super T> order) {
        checkRange(values.length, start, end);
        Sorts.sort(values, start, end, order);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] values) {
        sort(values);
    }

    public static <T> void parallelSort(T[] values, Comparator<? super T> order) {
        sort(values, order);
    }

    public static int binarySearch(Object[] values, Object key) {
        return binarySearch(values, key, null);
    }

    public static int binarySearch(Object[] values, int start, int end, Object key) {
        return binarySearch(values, start, end, key, null);
    }

    public static <T> int binarySearch(T[] values, T key, Comparator<? super T> order) {
        return binarySearch(values, 0, values.length, key, order);
    }

    public static <T> int binarySearch(T[] values, int start, int end, T key, Comparator<? super T> order) {
        checkRange(values.length, start, end);
        return search(start, end, i -> Collections.compare(order, values[i], key));
    }

    public static <T> Stream<T> stream(T[] values) {
        return stream(values, 0, values.length);
    }

    public static <T> Stream<T> stream(T[] values, int start, int end) {
        checkRange(values.length, start, end);
        return Pipeline.of(values, start, end);
    }

    @SafeVarargs
    public static <T> List<T> asList(T... values) {
        return new ArrayView<>(Objects.requireNonNull(values));
    }

    private static final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {

        private final E[] values;

        ArrayView(E[] values) {
            this.values = values;
        }

        @Override
        public int size() {
            return values.length;
        }

        @Override
        public E get(int index) {
            return values[index];
        }

        @Override
        public E set(int index, E value) {
            E old = values[index];
            values[index] = value;
            return old;
        }

        @Override
        public void sort(Comparator<? super E> order) {
            Arrays.sort(values, order);
        }
    }

    public static <T> void parallelPrefix(T[] values, BinaryOperator<T> combine) {
        for (int i = 1; i < values.length; i++) values[i] = combine.apply(values[i - 1], values[i]);
    }

    public static <T> void parallelSetAll(T[] values, IntFunction<? extends T> generator) {
        setAll(values, generator);
    }

    public static <T, U> T[] copyOfRange(U[] values, int start, int end, Class<? extends T[]> type) {
        return copyOf(copyOfRange(values, start, end), end - start, type);
    }

    public static <T> boolean equals(T[] left, T[] right, Comparator<? super T> order) {
        return compare(left, right, order) == 0;
    }

    public static <T> Spliterator<T> spliterator(T[] values) {
        return spliterator(values, 0, values.length);
    }

    public static <T> Spliterator<T> spliterator(T[] values, int start, int end) {
        return Spliterators.spliterator(values, start, end, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    // repeat for byte short int long
    public static int compareUnsigned($prim$[] left, $prim$[] right) {
        int index = mismatch(left, right);
        return index >= 0 && index < Math.min(left.length, right.length)
            ? $Box$.compareUnsigned(left[index], right[index])
            : left.length - right.length;
    }

    // end repeat
    // repeat for int long double
    public static Spliterator.Of$Prim$ spliterator($prim$[] values) {
        return stream(values).spliterator();
    }

    // end repeat

    public static <T> int compare(T[] left, T[] right, Comparator<? super T> order) {
        if (left == null || right == null) return left == right ? 0 : left == null ? -1 : 1;
        for (int i = 0; i < Math.min(left.length, right.length); i++) {
            int result = left[i] == right[i] ? 0 : order.compare(left[i], right[i]);
            if (result != 0) return result;
        }
        return left.length - right.length;
    }
}
