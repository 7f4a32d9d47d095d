package java.util;

public interface SortedSet<E> extends SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    @Override
    default E getLast() {
        return last();
    }

    @Override
    SortedSet<E> reversed();
}
