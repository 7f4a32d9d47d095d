package java.util;

import java.util.function.*;

@FunctionalInterface
public interface Comparator<T> {
    int compare(T left, T right);

    default Comparator<T> reversed() {
        return (left, right) -> compare(right, left);
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        return (left, right) -> {
            int order = compare(left, right);
            return order != 0 ? order : next.compare(left, right);
        };
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return (left, right) -> left.compareTo(right);
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Collections.reverseOrder();
    }

    private static <T> Comparator<T> withNulls(int place, Comparator<? super T> order) {
        return (left, right) ->
            left == null
                ? (right == null ? 0 : place)
                : right == null ? -place : order == null ? 0 : order.compare(left, right);
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return withNulls(-1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return withNulls(1, order);
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return (left, right) -> order.compare(key.apply(left), key.apply(right));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return (left, right) -> key.apply(left).compareTo(key.apply(right));
    }

    // repeat for int long double
    static <T> Comparator<T> comparing$Prim$(To$Prim$Function<? super T> key) {
        return (left, right) -> $Box$.compare(key.applyAs$Prim$(left), key.applyAs$Prim$(right));
    }

    default Comparator<T> thenComparing$Prim$(To$Prim$Function<? super T> key) {
        return thenComparing(comparing$Prim$(key));
    }
    // end repeat
}
