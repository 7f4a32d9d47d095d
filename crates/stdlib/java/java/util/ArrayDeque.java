package java.util;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.Predicate;

/** A ring whose length is a power of two. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {

    private Object[] ring;
    private int head, size;

    public ArrayDeque() {
        ring = new Object[16];
    }

    public ArrayDeque(int capacity) {
        ring = new Object[HashMap.powerOfTwo(capacity)];
    }

    public ArrayDeque(Collection<? extends E> other) {
        this(other.size());
        addAll(other);
    }

    private int slot(int index) {
        return (head + index) & (ring.length - 1);
    }

    private void grow() {
        Object[] larger = new Object[ring.length * 2];
        System.arraycopy(ring, head, larger, 0, ring.length - head);
        System.arraycopy(ring, 0, larger, ring.length - head, head);
        ring = larger;
        head = 0;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void addFirst(E element) {
        Objects.requireNonNull(element);
        if (size == ring.length) grow();
        Intrinsics.set(ring[head = slot(-1)], element);
        size++;
    }

    @Override
    public void addLast(E element) {
        Objects.requireNonNull(element);
        if (size == ring.length) grow();
        Intrinsics.set(ring[slot(size++)], element);
    }

    private E take(int slot) {
        Object element = ring[slot];
        ring[slot] = null;
        size--;
        return (E) element;
    }

    @Override
    public E pollFirst() {
        if (size == 0) return null;
        E element = take(head);
        head = slot(1);
        return element;
    }

    @Override
    public E pollLast() {
        return size == 0 ? null : take(slot(size - 1));
    }

    @Override
    public E peekFirst() {
        return (E) ring[head];
    }

    @Override
    public E peekLast() {
        return (E) ring[slot(size - 1)];
    }

    @Override
    public void clear() {
        while (size > 0) pollLast();
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        List<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        addAll(kept);
        return true;
    }

    @Override
    public ArrayDeque<E> clone() {
        return new ArrayDeque<>(this);
    }

    @Override
    public Iterator<E> iterator() {
        return new Cursor(0, 1);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new Cursor(size - 1, -1);
    }

    private final class Cursor implements Iterator<E> {

        private final int step;
        private int next, last = -1, remaining = size;

        Cursor(int next, int step) {
            this.next = next;
            this.step = step;
        }

        @Override
        public boolean hasNext() {
            return remaining > 0;
        }

        @Override
        public E next() {
            if (remaining-- <= 0) Checks.noElement();
            if (next >= size) Checks.modified();
            last = next;
            next += step;
            return (E) ring[slot(last)];
        }

        @Override
        public void remove() {
            if (last < 0) throw new IllegalStateException();
            if (step > 0) next--;
            for (; last > 0; last--) ring[slot(last)] = ring[slot(last - 1)];
            last = -1;
            pollFirst();
        }
    }
    // include DequeMethods
}
