package java.util;

public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    @Override
    void addFirst(E element);

    @Override
    void addLast(E element);

    @Override
    E removeFirst();

    @Override
    E removeLast();

    @Override
    E getFirst();

    @Override
    E getLast();

    boolean offerFirst(E element);
    boolean offerLast(E element);
    E pollFirst();
    E pollLast();
    E peekFirst();
    E peekLast();
    boolean removeFirstOccurrence(Object element);
    boolean removeLastOccurrence(Object element);
    void push(E element);
    E pop();
    Iterator<E> descendingIterator();

    @Override
    default Deque<E> reversed() {
        return new ReversedDeque<>(this);
    }
}
