package java.util.concurrent;

import ark.internal.Checks;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Snapshots;

public class ConcurrentLinkedDeque<E> extends GuardedQueue<E> implements Deque<E> {

    public ConcurrentLinkedDeque() {
        this(Integer.MAX_VALUE);
    }

    public ConcurrentLinkedDeque(Collection<? extends E> other) { this(); addAll(other); }

ConcurrentLinkedDeque(int capacity) {
        super(new ArrayDeque<>(), capacity);
    }

    private Deque<E> deque() {
        return (Deque<E>) base;
    }

    private E present(E element) {
        if (element == null) Checks.noElement();
        return element;
    }

    @Override
    public synchronized boolean offerFirst(E element) {
        return remainingCapacity() > 0 && changed(deque().offerFirst(element));
    }

    @Override
    public boolean offerLast(E element) {
        return offer(element);
    }

    @Override
    public void addFirst(E element) {
        if (!offerFirst(element)) throw new IllegalStateException("Deque full");
    }

    @Override
    public void addLast(E element) {
        add(element);
    }

    @Override
    public void push(E element) {
        addFirst(element);
    }

    @Override
    public E pollFirst() {
        return poll();
    }

    @Override
    public synchronized E pollLast() {
        return changed(deque().pollLast());
    }

    @Override
    public E peekFirst() {
        return peek();
    }

    @Override
    public synchronized E peekLast() {
        return deque().peekLast();
    }

    @Override
    public E removeFirst() {
        return remove();
    }

    @Override
    public E removeLast() {
        return present(pollLast());
    }

    @Override
    public E pop() {
        return remove();
    }

    @Override
    public E getFirst() {
        return element();
    }

    @Override
    public E getLast() {
        return present(peekLast());
    }

    @Override
    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    @Override
    public synchronized boolean removeLastOccurrence(Object element) {
        return changed(deque().removeLastOccurrence(element));
    }

    @Override
    public synchronized Iterator<E> descendingIterator() {
        return Snapshots.iterator(deque().reversed().toArray(), this::removeLastOccurrence);
    }
}
