package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    NavigableSet<E> descendingSet();
    Iterator<E> descendingIterator();
    NavigableSet<E> subSet(E from, boolean includesFrom, E to, boolean includesTo);
    NavigableSet<E> headSet(E to, boolean includesTo);
    NavigableSet<E> tailSet(E from, boolean includesFrom);

    @Override
    default NavigableSet<E> reversed() {
        return descendingSet();
    }
}
