package java.util;

import java.util.function.*;

public interface Spliterator<T> {
    int DISTINCT = 1, SORTED = 4, ORDERED = 0x10, SIZED = 0x40, NONNULL = 0x100, IMMUTABLE = 0x400, CONCURRENT =
        0x1000, SUBSIZED = 0x4000;
    boolean tryAdvance(Consumer<? super T> action);
    Spliterator<T> trySplit();
    long estimateSize();
    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) continue;
    }

    default boolean hasCharacteristics(int wanted) {
        return (characteristics() & wanted) == wanted;
    }

    default long getExactSizeIfKnown() {
        return hasCharacteristics(SIZED) ? estimateSize() : -1;
    }

    default Comparator<? super T> getComparator() {
        throw new IllegalStateException();
    }

    // repeat for int long double
    interface Of$Prim$ extends Spliterator<$Box$> {
        boolean tryAdvance($Prim$Consumer action);

        @Override
        Of$Prim$ trySplit();

        @Override
        default boolean tryAdvance(Consumer<? super $Box$> action) {
            return tryAdvance(($Prim$Consumer) action::accept);
        }

        default void forEachRemaining($Prim$Consumer action) {
            while (tryAdvance(action)) continue;
        }
    }
    // end repeat

}
