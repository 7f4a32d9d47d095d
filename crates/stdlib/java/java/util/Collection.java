package java.util;

import ark.internal.Pipeline;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> other);
    boolean addAll(Collection<? extends E> other);
    boolean removeAll(Collection<?> other);
    boolean retainAll(Collection<?> other);
    void clear();

    default <T> T[] toArray(IntFunction<T[]> generator) {
        return toArray(generator.apply(0));
    }

    default boolean removeIf(Predicate<? super E> filter) {
        boolean isChanged = false;
        for (Iterator<E> elements = iterator(); elements.hasNext();) if (filter.test(elements.next())) {
            elements.remove();
            isChanged = true;
        }
        return isChanged;
    }

    @Override
    default Spliterator<E> spliterator() {
        return Spliterators.spliterator(iterator(), size(), 0);
    }

    default Stream<E> stream() {
        return Pipeline.of(this);
    }

    default Stream<E> parallelStream() {
        return stream().parallel();
    }
}
